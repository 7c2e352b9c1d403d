"""The shipped coaches, and players of known quality to set beside them."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files

from twenty48.coach.advice import Coach, load_coach, weights_name
from twenty48.coach.corner import is_astray
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.moments import Moment
from twenty48.coach.review import review
from twenty48.coach.steps import finish
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import Position, Setup, parse_board, parse_setup, start, try_move
from twenty48.rules.recording import Recording

Player = Callable[[Position, Sequence[str]], str]
"""Picks one of the legal moves."""


def shipped_weights(board: str) -> bytes | None:
    name = weights_name(*parse_board(board))
    return (files("twenty48.coach") / "weights" / name).read_bytes() if name else None


@cache
def coach_for(board: str) -> Coach:
    return finish(load_coach(*parse_board(board), shipped_weights(board)))


def cells_of(picture: str) -> Cells:
    """Rows are parted by `/`, and `.` is an empty cell."""
    return tuple(0 if word == "." else int(word) for word in picture.replace("/", " ").split())


def legal_moves(setup: Setup, position: Position) -> list[str]:
    return [direction for direction in DIRECTIONS if try_move(setup, position, direction)]


def coach_player(board: str) -> Player:
    return lambda position, _legal: finish(coach_for(board).advise(position.cells)).move or ""


def corner_player(_position: Position, legal: Sequence[str]) -> str:
    return min(legal, key="LDRU".index)


def habit_player(board: str, habits: Sequence[Habit] = tuple(Habit)) -> Player:
    """Knows these habits and nothing else. Where they leave a choice, it goes as `corner_player` does."""

    def player(position: Position, legal: Sequence[str]) -> str:
        broken = Choice(*parse_board(board), position.cells).sift(habits)
        return corner_player(position, [move for move in legal if move not in broken])

    return player


def sloppy_player(careful: Player, seed: int, one_in: int) -> Player:
    """Plays a random move now and then."""
    chooser = random.Random(seed)
    return lambda position, legal: (
        careful(position, legal) if chooser.randrange(one_in) else chooser.choice(legal)
    )


def random_player(seed: int) -> Player:
    chooser = random.Random(seed)
    return lambda _position, legal: chooser.choice(legal)


def play(
    setup: Setup, player: Player, most_moves: int, until: Callable[[Position], object] = lambda _: False
) -> tuple[Recording, list[Position]]:
    """A game's recording and all its positions, the first and the last included."""
    moves, positions = "", [start(setup)]
    while (
        len(moves) < most_moves and not until(positions[-1]) and (legal := legal_moves(setup, positions[-1]))
    ):
        moves += player(positions[-1], legal)
        after = try_move(setup, positions[-1], moves[-1])
        assert after is not None, f"{moves[-1]} is no move in {positions[-1].cells}"
        positions.append(after)
    return Recording(setup, moves), positions


@cache
def varied_boards(board: str) -> list[Cells]:
    """Boards with a move to make, from tidy to hopeless, and the last few of each game."""
    setup = parse_setup(f"{board}-1")
    players = [sloppy_player(corner_player, seed, 8) for seed in range(3)]
    if setup.size <= 4:
        players += [sloppy_player(habit_player(board), seed, 12) for seed in range(3)]
    games = [play(setup, player, most_moves=400)[1][:-1] for player in players]
    every = 7 if setup.size <= 4 else 80
    return [position.cells for game in games for position in (*game[::every], *game[-6:])]


def spoilt_game(setup: Setup, after_moves: int, most_moves: int) -> tuple[Recording, int] | None:
    """A tidy game with one needless lift, after which the biggest tile is kept out of the corners.

    Returns it with the lift's number, or None if the tile came to a corner all the same.
    """
    tidy, lifts = habit_player(setup.board), []

    def player(position: Position, legal: Sequence[str]) -> str:
        if not lifts and position.moves < after_moves:
            return tidy(position, legal)
        choice = Choice(setup.rules, setup.size, position.cells)
        astray = [move for move in legal if is_astray(setup.size, choice.slid[move])]
        if lifts:
            return max(astray or legal, key=lambda move: choice.mark(Habit.TIDY, move))
        lift = next((move for move in astray if move in choice.lifts), None)
        if lift:
            lifts.append(position.moves + 1)
        return lift or tidy(position, legal)

    recording, positions = play(setup, player, most_moves)
    is_spoilt = lifts and all(is_astray(setup.size, position.cells) for position in positions[lifts[0] :])
    return (recording, lifts[0]) if is_spoilt else None


@cache
def lost_corner() -> tuple[Recording, Moment]:
    """A short game that lost its corner for good, and the moment at which it did."""
    games = (spoilt_game(parse_setup(f"classic-4-{seed}"), 70, 90) for seed in range(20))
    recording, lift = next(filter(None, games))
    moment = finish(review(coach_for("classic-4"), recording)).turning_point
    assert moment.number == lift
    return recording, moment
