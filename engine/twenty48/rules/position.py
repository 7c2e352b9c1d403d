"""A game's setup, its positions, and the one function that takes a move."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from twenty48.errors import Twenty48Error, excerpt
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.rulesets import BOARDS, RuleSet
from twenty48.rules.slide import Arrival, arrivals, slide
from twenty48.rules.stream import LARGEST_SEED, place_tile

# Bots make millions of moves, and this takes half the time of calling a named tuple's class.
_new_tuple = tuple.__new__


class Setup(NamedTuple):
    """Together with the moves, all there is to a game."""

    rules: RuleSet
    size: int
    seed: int

    @property
    def board(self) -> str:
        return self.rules.board(self.size)

    @property
    def name(self) -> str:
        """As in `#game=` links: `classic-4-1234567`."""
        return f"{self.board}-{self.seed}"

    @property
    def goal(self) -> int:
        return self.rules.goal(self.size)


class Position(NamedTuple):
    """What an undo restores."""

    cells: Cells
    score: int
    moves: int


class Motion(NamedTuple):
    """One move as a view or a screen reader needs it."""

    direction: str
    arrivals: list[Arrival]
    new_cell: int
    points: int
    position: Position


def parse_board(name: str) -> tuple[RuleSet, int]:
    if name not in BOARDS:
        raise Twenty48Error(
            "There is no board “{name}”. The boards are: {boards}.",
            name=excerpt(name),
            boards=", ".join(BOARDS),
        )
    return BOARDS[name]


def parse_seed(text: str) -> int:
    is_number = re.fullmatch("[0-9]+", text) and len(text) <= len(str(LARGEST_SEED))
    if not is_number or int(text) > LARGEST_SEED:
        raise Twenty48Error(
            "The seed “{seed}” is not a whole number from 0 to {largest}.",
            seed=excerpt(text),
            largest=str(LARGEST_SEED),
        )
    return int(text)


def parse_setup(name: str) -> Setup:
    """The inverse of `Setup.name`."""
    parts = name.split("-", 2)
    return Setup(*parse_board("-".join(parts[:2])), parse_seed("".join(parts[2:])))


def start(setup: Setup) -> Position:
    cells: Cells = (0,) * setup.size**2
    for number in range(setup.rules.start_tiles):
        cells = place_tile(cells, setup.seed, number, setup.rules.four_one_in)
    return Position(cells, 0, 0)


def is_won(setup: Setup, cells: Cells) -> bool:
    """Whether the goal has ended the game, as it does in Cascade."""
    return setup.rules.ends_at_goal and max(cells) >= setup.goal


def try_move(setup: Setup, position: tuple[Cells, int, int], direction: str) -> Position | None:
    """The position after a move and its new tile, or None if that is no move."""
    rules, size, seed = setup
    cells, score, moves = position
    slid, points = slide(rules, size, cells, direction)
    if slid == cells or (rules.ends_at_goal and is_won(setup, cells)):
        return None
    placed = place_tile(slid, seed, rules.start_tiles + moves, rules.four_one_in)
    return _new_tuple(Position, (placed, score + points, moves + 1))


def trace(setup: Setup, position: Position, direction: str) -> Motion | None:
    """`try_move`, with where each tile came from."""
    after = try_move(setup, position, direction)
    if after is None:
        return None
    slid, points = slide(setup.rules, setup.size, position.cells, direction)
    new_cell = next(cell for cell, tile in enumerate(slid) if tile != after.cells[cell])
    moved = arrivals(setup.rules, setup.size, position.cells, direction)
    return Motion(direction, moved, new_cell, points, after)


def legal_moves(setup: Setup, cells: Cells) -> str:
    """The letters that change the board, in the order `LURD`. There are none once the game is over."""
    if is_won(setup, cells):
        return ""
    return "".join([way for way in DIRECTIONS if slide(setup.rules, setup.size, cells, way)[0] != cells])


def is_stuck(setup: Setup, cells: Cells) -> bool:
    return 0 not in cells and all(slide(setup.rules, setup.size, cells, way)[0] == cells for way in "LU")


def is_over(setup: Setup, cells: Cells) -> bool:
    return is_stuck(setup, cells) or is_won(setup, cells)


def walk(setup: Setup, position: Position, moves: str) -> Iterator[Position]:
    """The position after each of `moves`, which come from outside and so are checked."""
    for letter in moves:
        if letter not in DIRECTIONS:
            raise Twenty48Error(
                "Move {number} is “{letter}”, not one of L, U, R and D.",
                number=str(position.moves + 1),
                letter=excerpt(letter),
            )
        after = try_move(setup, position, letter)
        if after is None:
            raise Twenty48Error(
                "Move {number} ({letter}) changes nothing.", number=str(position.moves + 1), letter=letter
            )
        position = after
        yield position


def replay(setup: Setup, moves: str) -> Position:
    """The position that `moves`, letters of `LURD`, lead to. Raises `Twenty48Error` at a bad one."""
    position = start(setup)
    for after in walk(setup, position, moves):
        position = after
    return position
