"""The n-tuple network that values a small board: its patterns, its weights file, and the sum (docs/coach.md).

A pattern is a few cells. It has a table with a learned weight for every combination of tiles in them.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import partial
from operator import getitem, itemgetter, mul
from struct import Struct
from typing import NamedTuple

from twenty48.coach.steps import Steps
from twenty48.errors import Twenty48Error
from twenty48.rules.board import DIRECTIONS, Cells, lanes
from twenty48.rules.slide import LineCache

STAGE_WIDTH = 32
STAGE_COUNT = 1024
"""A board's stage is the sum of its tiles divided by `STAGE_WIDTH`. The last stage has no end."""
LEVEL_COUNT = 256
POOR_SHARE = 0.02
"""A board is poor when it is worth less than this share of the first stage's baseline."""

_FILE_VERSION = 3
_HEADER = b"T48W" + bytes([_FILE_VERSION])
_NUMBERS = Struct(f"<{LEVEL_COUNT + STAGE_COUNT}i")
_MOST_READ_IN_A_STEP = 64 * 1024
_MOST_WRITTEN_IN_A_STEP = 256 * 1024
_CACHED_LINES = 2000


def rank(tile: int) -> int:
    """0 for an empty cell, 1 for a 2, 2 for a 4, and so on."""
    return (tile >> 1).bit_length()


class Feature(NamedTuple):
    """One pattern laid on the board. Its weight is at `offset` plus each cell's rank times its stride."""

    offset: int
    strides: tuple[int, ...]


class Shape(NamedTuple):
    size: int
    ranks: int
    """How many ranks a cell can show. A bigger tile reads as the last of them."""
    top_tile: int
    """The biggest tile that training meets often enough to learn well."""
    patterns: tuple[tuple[int, ...], ...]
    astray_cost: float = 0.0
    """See `search.Evaluator`. The weights are learned with it, so a change needs new weights."""

    @property
    def weight_count(self) -> int:
        return sum(self.ranks ** len(pattern) for pattern in self.patterns)

    def features(self) -> list[Feature]:
        """Every pattern in each of the eight symmetries of the board, which share one table of weights."""
        features = []
        offset = 0
        for pattern in self.patterns:
            for image in _symmetries(self.size):
                strides = [0] * self.size**2
                for digit, cell in enumerate(reversed(pattern)):
                    strides[image[cell]] = self.ranks**digit
                features.append(Feature(offset, tuple(strides)))
            offset += self.ranks ** len(pattern)
        return features


def _symmetries(size: int) -> list[list[int]]:
    views = [lanes(size, direction).indexes for direction in DIRECTIONS]
    return [[cell for lane in order for cell in lane] for view in views for order in (view, view[::-1])]


SHAPES = {
    "classic-3": Shape(size=3, ranks=11, top_tile=512, patterns=((0, 1, 2, 3, 4, 5), (0, 1, 2, 3, 4, 6))),
    "classic-4": Shape(
        size=4,
        ranks=14,
        top_tile=8192,
        patterns=(
            (0, 1, 2, 3, 4, 5),
            (4, 5, 6, 7, 8, 9),
            (0, 1, 2, 3, 4),
            (4, 5, 6, 7, 8),
            (0, 1, 2, 5, 6),
            (4, 5, 6, 9, 10),
        ),
        astray_cost=0.003,
    ),
}
"""The boards that have a network."""


class Weights(NamedTuple):
    """Weight number `n` is `levels[codes[n]]`, which takes one byte of memory for each."""

    codes: bytearray
    levels: tuple[int, ...]
    baselines: tuple[int, ...]
    """By stage: what the weights are added to."""


def pack_weights(weights: Weights) -> bytes:
    # Codes hardly repeat in phrases, so looking only for runs gives the smaller file.
    deflater = zlib.compressobj(9, strategy=zlib.Z_RLE)
    body = weights.codes + _NUMBERS.pack(*weights.levels, *weights.baselines)
    return _HEADER + deflater.compress(body) + deflater.flush()


def unpack_weights(data: bytes, weight_count: int) -> Steps[Weights]:
    damaged = Twenty48Error("The coach could not be loaded.")
    if not data.startswith(_HEADER):
        raise damaged
    body = bytearray(weight_count + _NUMBERS.size)
    inflater = zlib.decompressobj()
    read, written = len(_HEADER), 0
    while not inflater.eof:
        piece = data[read : read + _MOST_READ_IN_A_STEP]
        try:
            inflated = inflater.decompress(piece, _MOST_WRITTEN_IN_A_STEP)
        except zlib.error:
            raise damaged from None
        if not piece or written + len(inflated) > len(body):
            raise damaged
        body[written : written + len(inflated)] = inflated
        read += len(piece) - len(inflater.unconsumed_tail)
        written += len(inflated)
        yield written / len(body)
    if written < len(body) or read < len(data) or inflater.unused_data:
        raise damaged
    numbers = _NUMBERS.unpack_from(body, weight_count)
    del body[weight_count:]
    return Weights(body, numbers[:LEVEL_COUNT], numbers[LEVEL_COUNT:])


class Network:
    """A board is worth the points still to come: its stage's baseline, plus a weight for each feature.

    A loop over the features would be too slow. Instead all their indexes sit side by side in one big
    integer, 32 bits each, with the sum of the tiles above them. Each of those is a sum over cells, so
    adding one such integer for each row works them all out at once.
    """

    point_worth = 1

    def __init__(self, shape: Shape, weights: Weights) -> None:
        self.top_tile = shape.top_tile
        self.astray_cost = shape.astray_cost
        self._top_rank = shape.ranks - 1
        self._codes, self._levels, self._baselines = weights
        self._poor = self._baselines[0] * POOR_SHARE
        offsets, strides = zip(*shape.features(), strict=True)
        self._indexes = Struct(f"<{len(offsets)}I")
        self._index_bytes = self._indexes.size
        self._index_bits = 8 * self._index_bytes
        self._offsets = self._side_by_side(offsets)
        by_cell = [self._side_by_side(of_cell) for of_cell in zip(*strides, strict=True)]
        self._row_parts = [
            LineCache(partial(self._row_part, by_cell[start : start + shape.size]), _CACHED_LINES)
            for start in range(0, len(by_cell), shape.size)
        ]

    def value(self, rows: Sequence[Cells]) -> float:
        packed: int = sum(map(getitem, self._row_parts, rows), self._offsets)
        indexes = self._indexes.unpack_from(packed.to_bytes(self._index_bytes + 4, "little"))
        stage = (packed >> self._index_bits) // STAGE_WIDTH
        baseline = self._baselines[stage if stage < STAGE_COUNT else -1]
        total: int = sum(itemgetter(*itemgetter(*indexes)(self._codes))(self._levels), baseline)
        if total >= self._poor:
            return total
        # The sum can go below 0. Bend it, so that poor boards keep their order and all beat a lost game.
        return self._poor**2 / (2 * self._poor - total)

    def _side_by_side(self, numbers: Iterable[int]) -> int:
        return int.from_bytes(self._indexes.pack(*numbers), "little")

    def _row_part(self, strides: list[int], row: Cells) -> int:
        """What one row adds to every index, and to the sum of the tiles."""
        ranks = [min(rank(tile), self._top_rank) for tile in row]
        tile_sum = min(sum(row), STAGE_COUNT * STAGE_WIDTH)
        part: int = sum(map(mul, ranks, strides), tile_sum << self._index_bits)
        return part
