"""The moves of the game and the corner rule, compiled. A test holds them to the engine's."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.compiling import compiled
from training.tables import RANK_BITS, TOP_RANK, Lines, Ranks, Tables
from twenty48.coach.network import STAGE_COUNT, STAGE_WIDTH

NO_MOVE = -np.inf


class Options(NamedTuple):
    """The moves of one position, by direction."""

    lanes: Lines
    """After the slide."""
    points: NDArray[np.float64]
    """`NO_MOVE` for a move that is not legal."""
    allowed: NDArray[np.bool_]
    """Legal, and not barred by the corner rule."""
    astray: NDArray[np.bool_]
    """Whether the slide leaves the biggest tile in no corner."""


def new_options(tables: Tables) -> Options:
    directions, size, _ = tables.lanes.shape
    return Options(
        np.zeros((directions, size), tables.slid.dtype),
        np.zeros(directions),
        np.zeros(directions, np.bool_),
        np.zeros(directions, np.bool_),
    )


@compiled
def find_options(tables: Tables, board: Ranks, options: Options) -> None:
    lanes, points, allowed, astray = options
    biggest = 0
    for cell in range(len(board)):
        biggest = max(biggest, board[cell])
    some_move_keeps = False
    for direction in range(len(points)):
        slid = lanes[direction]
        points[direction] = _slide(tables, board, direction, slid)
        allowed[direction] = False
        if points[direction] != NO_MOVE:
            stays, astray[direction] = _follow_corners(tables, board, biggest, direction, slid)
            allowed[direction] = stays and not _is_ended_by_a_2(tables, slid)
            some_move_keeps |= allowed[direction]
    if not some_move_keeps:
        for direction in range(len(points)):
            allowed[direction] = points[direction] != NO_MOVE


@compiled
def _follow_corners(
    tables: Tables, board: Ranks, biggest: int, direction: int, slid: Lines
) -> tuple[bool, bool]:
    """Whether the slide keeps the biggest tile in its corner, and whether it leaves it astray."""
    last = len(tables.rows) - 1
    now_biggest = biggest_of(tables, slid)
    stays = in_a_corner = False
    for lane, place in ((0, 0), (0, last), (last, 0), (last, last)):
        holds = rank_at(tables, slid[lane], place) == now_biggest
        in_a_corner |= holds
        stays |= holds & (board[tables.lanes[direction, lane, place]] == biggest)
    return stays and biggest >= tables.anchor, not in_a_corner and now_biggest >= tables.anchor


@compiled
def _is_ended_by_a_2(tables: Tables, slid: Lines) -> bool:
    size = len(tables.rows)
    empty = 0
    for lane in range(size):
        empty += tables.empty[slid[lane]]
    if empty > 1:
        return False
    for lane in range(size):
        for place in range(size):
            tile = max(rank_at(tables, slid[lane], place), 1)
            if place and tile == max(rank_at(tables, slid[lane], place - 1), 1):
                return False
            if lane and tile == max(rank_at(tables, slid[lane - 1], place), 1):
                return False
    return True


@compiled
def biggest_of(tables: Tables, slid: Lines) -> int:
    biggest = 0
    for lane in range(len(tables.rows)):
        biggest = max(biggest, tables.biggest[slid[lane]])
    return biggest


@compiled
def rank_at(tables: Tables, line: int, place: int) -> int:
    rank: int = line >> RANK_BITS * (len(tables.rows) - 1 - place) & TOP_RANK
    return rank


@compiled
def _slide(tables: Tables, board: Ranks, direction: int, slid: Lines) -> float:
    """Fill `slid` with the lanes after the move. Returns its points, or `NO_MOVE`."""
    points = 0.0
    moved = False
    for lane in range(len(tables.rows)):
        line = 0
        for place in range(len(tables.rows)):
            line = line << RANK_BITS | board[tables.lanes[direction, lane, place]]
        slid[lane] = tables.slid[line]
        points += tables.points[line]
        moved |= tables.slid[line] != line
    return points if moved else NO_MOVE


@compiled
def stage_of(board: Ranks) -> int:
    tile_sum = 0
    for cell in range(len(board)):
        tile_sum += 1 << board[cell] if board[cell] else 0
    return min(tile_sum // STAGE_WIDTH, STAGE_COUNT - 1)


@compiled
def take(tables: Tables, board: Ranks, slid: Lines) -> None:
    """Lanes become rows. That may turn the board, which changes no value."""
    size = len(tables.rows)
    for row in range(size):
        for place in range(size):
            board[row * size + place] = rank_at(tables, slid[row], place)


@compiled
def place_tile(board: Ranks, four_chance: float, rng: np.random.Generator) -> None:
    empty = 0
    for cell in range(len(board)):
        empty += board[cell] == 0
    skip = int(rng.random() * empty)
    chosen = 0
    for cell in range(len(board)):
        skip -= board[cell] == 0
        chosen += skip >= 0
    board[chosen] = 2 if rng.random() < four_chance else 1
