"""The shipped coaches, and players of known quality to set beside them."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files

from twenty48.coach.advice import Coach
from twenty48.coach.loading import load_coach, weights_name
from twenty48.coach.steps import finish
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.game import Position, Setup, parse_board, start, try_move
from twenty48.rules.record import Record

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


def random_player(seed: int) -> Player:
    chooser = random.Random(seed)
    return lambda _position, legal: chooser.choice(legal)


def play(setup: Setup, player: Player, most_moves: int) -> tuple[Record, list[Position]]:
    """A game's record and all its positions, the first and the last included."""
    moves, positions = "", [start(setup)]
    while len(moves) < most_moves and (legal := legal_moves(setup, positions[-1])):
        moves += player(positions[-1], legal)
        after = try_move(setup, positions[-1], moves[-1])
        assert after is not None, f"{moves[-1]} is no move in {positions[-1].cells}"
        positions.append(after)
    return Record(setup, moves), positions
