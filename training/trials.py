"""Games played by the heuristic, compiled, to see how good one tuning of it is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.compiling import compiled
from training.moving import NO_MOVE, Options, biggest_of, find_options, new_options, place_tile, rank_at, take
from training.tables import RANK_BITS, Lines, Ranks, Tables, every_line
from twenty48.coach import heuristic
from twenty48.coach.heuristic import Tuning

_line_cost = compiled(heuristic.line_cost)
_value_at = compiled(heuristic.value_at)


class Trial(NamedTuple):
    games: int
    looks_ahead: bool
    """Whether the search has depth 2, and not 1."""
    goal: int
    """A game stops at a tile of this rank."""


class Result(NamedTuple):
    progress: float
    """The mean of each game's biggest tile, as a share of the goal."""
    cornered: float
    """The share of moves that did not leave the biggest tile astray."""


class Player(NamedTuple):
    costs: NDArray[np.float32]
    """By line."""
    astray_cost: float
    looks_ahead: bool
    goal: int
    next_board: Ranks
    next_options: Options
    """These two are room to look ahead in, since compiled code cannot make arrays."""


def new_player(tables: Tables, tuning: Tuning, trial: Trial) -> Player:
    size = len(tables.rows)
    costs = np.zeros(len(tables.slid), np.float32)
    _fill_costs(every_line(size), tuning, costs)
    board = np.zeros(size * size, np.uint8)
    return Player(costs, tuning.astray_cost, trial.looks_ahead, trial.goal, board, new_options(tables))


def run_trial(tables: Tables, tuning: Tuning, trial: Trial, rng: np.random.Generator) -> Result:
    player, options = new_player(tables, tuning, trial), new_options(tables)
    boards = np.zeros((trial.games, len(player.next_board)), np.uint8)
    moves, astray = np.sum([_play_game(tables, player, board, options, rng) for board in boards], axis=0)
    return Result(float(np.mean(2.0 ** boards.max(axis=1)) / 2**trial.goal), float(1 - astray / moves))


@compiled
def _fill_costs(lines: Ranks, tuning: Tuning, costs: NDArray[np.float32]) -> None:
    for line in range(len(lines)):
        costs[line] = _line_cost(lines[line], tuning)


@compiled
def _play_game(
    tables: Tables, player: Player, board: Ranks, options: Options, rng: np.random.Generator
) -> tuple[int, int]:
    """Returns how many moves were made, and how many of them left the biggest tile astray."""
    for _ in range(tables.start_tiles):
        place_tile(board, tables.four_chance, rng)
    moves = astray = 0
    while True:
        move, worth = choose(tables, player, board, options)
        if worth == NO_MOVE:
            return moves, astray
        moves += 1
        astray += options.astray[move]
        take(tables, board, options.lanes[move])
        if _wins(tables, player, options.lanes[move]):
            return moves, astray
        place_tile(board, tables.four_chance, rng)


@compiled
def choose(tables: Tables, player: Player, board: Ranks, options: Options) -> tuple[int, float]:
    """The best direction and its worth, which is `NO_MOVE` on a stuck board."""
    find_options(tables, board, options)
    best, best_worth = 0, NO_MOVE
    for direction in range(len(options.points)):
        slid = options.lanes[direction]
        if options.points[direction] != NO_MOVE and _wins(tables, player, slid):
            return direction, 1.0
        if options.allowed[direction]:
            worth = _expect(tables, player, slid) if player.looks_ahead else _value(tables, player, slid)
            worth *= 1 - player.astray_cost * options.astray[direction]
            if worth > best_worth:
                best, best_worth = direction, worth
    return best, best_worth


@compiled
def _expect(tables: Tables, player: Player, slid: Lines) -> float:
    """The worth of the best next move, averaged over the new tile."""
    board = player.next_board
    take(tables, board, slid)
    total, empty = 0.0, 0
    for cell in range(len(board)):
        if not board[cell]:
            empty += 1
            for new_rank, chance in ((1, 1 - tables.four_chance), (2, tables.four_chance)):
                board[cell] = new_rank
                total += chance * _best_value(tables, player, board)
            board[cell] = 0
    return total / empty


@compiled
def _best_value(tables: Tables, player: Player, board: Ranks) -> float:
    options = player.next_options
    find_options(tables, board, options)
    best = 0.0
    for direction in range(len(options.points)):
        slid = options.lanes[direction]
        if options.points[direction] != NO_MOVE and _wins(tables, player, slid):
            return 1.0
        if options.allowed[direction]:
            best = max(
                best, _value(tables, player, slid) * (1 - player.astray_cost * options.astray[direction])
            )
    return best


@compiled
def _wins(tables: Tables, player: Player, slid: Lines) -> bool:
    return biggest_of(tables, slid) >= player.goal


@compiled
def _value(tables: Tables, player: Player, rows: Lines) -> float:
    size = len(tables.rows)
    cost = 0.0
    for place in range(size):
        column = 0
        for row in range(size):
            column = column << RANK_BITS | rank_at(tables, rows[row], place)
        cost += player.costs[rows[place]] + player.costs[column]
    return _value_at(cost, size)
