"""The rules and a network's shape as arrays, which is how compiled code can read them."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twenty48.coach.corner import SMALLEST_ANCHOR, has_corner_method
from twenty48.coach.shapes import Shape, rank
from twenty48.rules.board import DIRECTIONS, lanes
from twenty48.rules.rulesets import RuleSet

RANK_BITS = 4
TOP_RANK = 2**RANK_BITS - 1


class Tables(NamedTuple):
    """A line is a number here: the ranks of its cells, four bits each, the first cell highest."""

    lanes: NDArray[np.uint8]
    """By direction, lane and place: the cell."""
    slid: NDArray[np.uint16]
    """By line: the line after a slide."""
    points: NDArray[np.float32]
    """By line: what that slide earns."""
    biggest: NDArray[np.uint8]
    """By line: its highest rank."""
    empty: NDArray[np.uint8]
    """By line: how many of its cells are empty."""
    index_parts: NDArray[np.uint32]
    """By row, line and feature: what that line in that row adds to the index of the feature's weight."""
    rows: tuple[int, ...]
    features: tuple[int, ...]
    """These two only count. A tuple's length is part of its type, so loops over it can be unrolled."""
    start_tiles: int
    four_chance: float
    anchor: int
    """The lowest rank that the corner rule guards. No tile has it on a board without the rule."""
    astray_cost: float


def build_tables(rules: RuleSet, shape: Shape) -> Tables:
    size = shape.size
    lines = list(product(range(TOP_RANK + 1), repeat=size))
    slides = [rules.slide_line(tuple(2**each if each else 0 for each in line)) for line in lines]
    slid_ranks = np.minimum([[rank(tile) for tile in slide.tiles] for slide in slides], TOP_RANK)

    features = shape.features()
    strides = np.array([feature.strides for feature in features]).T.reshape(size, size, -1)
    index_parts = np.minimum(lines, shape.ranks - 1) @ strides
    index_parts[0] += [feature.offset for feature in features]

    return Tables(
        lanes=np.array([lanes(size, direction).indexes for direction in DIRECTIONS], np.uint8),
        slid=(slid_ranks @ (TOP_RANK + 1) ** np.arange(size)[::-1]).astype(np.uint16),
        points=np.array([slide.points for slide in slides], np.float32),
        biggest=np.max(lines, axis=1).astype(np.uint8),
        empty=np.equal(lines, 0).sum(axis=1).astype(np.uint8),
        index_parts=index_parts.astype(np.uint32),
        rows=tuple(range(size)),
        features=tuple(range(len(features))),
        start_tiles=rules.start_tiles,
        four_chance=1 / rules.four_one_in,
        anchor=rank(SMALLEST_ANCHOR) if has_corner_method(size) else TOP_RANK + 1,
        astray_cost=shape.astray_cost,
    )
