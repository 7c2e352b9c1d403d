"""The geometry of a square board."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Final, NamedTuple

Cells = tuple[int, ...]
"""Tile numbers in reading order, 0 for an empty cell."""

DIRECTIONS: Final = ("L", "U", "R", "D")


class Lanes(NamedTuple):
    """A board as one move sees it: rows or columns, each read from the wall that the move pushes toward."""

    indexes: tuple[tuple[int, ...], ...]
    readers: tuple[Callable[[Cells], Cells], ...]
    to_reading_order: Callable[[Cells], Cells]


@cache
def lanes(size: int, direction: str) -> Lanes:
    rows = [tuple(range(start, start + size)) for start in range(0, size * size, size)]
    lines = rows if direction in "LR" else list(zip(*rows, strict=True))
    indexes = tuple(line if direction in "LU" else tuple(reversed(line)) for line in lines)
    flat = [index for line in indexes for index in line]
    return Lanes(
        indexes,
        tuple(itemgetter(*line) for line in indexes),
        itemgetter(*(flat.index(index) for index in range(size * size))),
    )


def is_tile(number: int) -> bool:
    return number >= 2 and number & (number - 1) == 0
