"""An n-tuple network: a board is worth its stage's baseline plus one learned weight for each feature."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import getitem, itemgetter, mul
from struct import Struct

from twenty48.coach.memo import Memo
from twenty48.coach.shapes import STAGE_COUNT, STAGE_WIDTH, Shape, rank
from twenty48.coach.weights_file import Weights
from twenty48.rules.board import Cells

_REMEMBERED_LINES = 2000
_POOR_SHARE_OF_OPENING = 0.02


class Network:
    """Values are the points that are still to come.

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
        self._poor = self._baselines[0] * _POOR_SHARE_OF_OPENING
        offsets, strides = zip(*shape.features(), strict=True)
        self._indexes = Struct(f"<{len(offsets)}I")
        self._index_bytes = self._indexes.size
        self._index_bits = 8 * self._index_bytes
        self._offsets = self._side_by_side(offsets)
        by_cell = [self._side_by_side(of_cell) for of_cell in zip(*strides, strict=True)]
        self._row_parts = [
            Memo(partial(self._row_part, by_cell[start : start + shape.size]), _REMEMBERED_LINES)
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
        ranks = [min(rank(tile), self._top_rank) for tile in row]
        tile_sum = min(sum(row), STAGE_COUNT * STAGE_WIDTH)
        part: int = sum(map(mul, ranks, strides), tile_sum << self._index_bits)
        return part
