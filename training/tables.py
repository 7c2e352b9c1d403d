"""The rules and a network's shape as arrays, which is how compiled code can read them.

A line is a number here: the ranks of its cells, four bits each, the first cell highest.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twenty48.coach.corner import SMALLEST_ANCHOR, has_corner_method
from twenty48.coach.network import Shape, rank
from twenty48.rules.board import DIRECTIONS, lanes
from twenty48.rules.rulesets import RuleSet

RANK_BITS = 4
TOP_RANK = 2**RANK_BITS - 1

Ranks = NDArray[np.uint8]
Lines = NDArray[np.unsignedinteger[Any]]


class Tables(NamedTuple):
    lanes: NDArray[np.uint8]
    """By direction, lane and place: the cell."""
    slid: Lines
    """By line: the line after a slide."""
    points: NDArray[np.float32]
    """By line: what that slide earns."""
    biggest: Ranks
    """By line: its highest rank."""
    empty: NDArray[np.uint8]
    """By line: how many of its cells are empty."""
    rows: tuple[int, ...]
    """This only counts. A tuple's length is part of its type, so loops over it can be unrolled."""
    start_tiles: int
    four_chance: float
    anchor: int
    """The lowest rank that the corner rule guards. No tile has it on a board without the rule."""


def every_line(size: int) -> Ranks:
    """By line: the ranks of its cells."""
    return np.indices((TOP_RANK + 1,) * size, np.uint8).reshape(size, -1).T.copy()


def build_tables(rules: RuleSet, size: int) -> Tables:
    lines = every_line(size)
    slid, points = np.zeros_like(lines), np.zeros(len(lines), np.float32)
    for line, ranks in enumerate(lines.tolist()):
        tiles, points[line], _ = rules.slide_line(tuple([2**each if each else 0 for each in ranks]))
        slid[line] = [rank(tile) for tile in tiles]
    place_values = (TOP_RANK + 1) ** np.arange(size)[::-1]

    return Tables(
        lanes=np.array([lanes(size, direction).indexes for direction in DIRECTIONS], np.uint8),
        slid=(np.minimum(slid, TOP_RANK) @ place_values).astype(np.min_scalar_type(len(lines) - 1)),
        points=points,
        biggest=lines.max(axis=1),
        empty=np.equal(lines, 0).sum(axis=1).astype(np.uint8),
        rows=tuple(range(size)),
        start_tiles=rules.start_tiles,
        four_chance=1 / rules.four_one_in,
        anchor=rank(SMALLEST_ANCHOR) if has_corner_method(size) else TOP_RANK + 1,
    )


def index_parts(shape: Shape) -> NDArray[np.uint32]:
    """By row, line and feature: what that line in that row adds to the index of the feature's weight."""
    features = shape.features()
    strides = np.array([feature.strides for feature in features]).T.reshape(shape.size, shape.size, -1)
    parts = np.minimum(every_line(shape.size), shape.ranks - 1) @ strides
    parts[0] += [feature.offset for feature in features]
    return np.asarray(parts, np.uint32)
