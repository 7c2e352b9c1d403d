"""An n-tuple network: a board is worth the sum of one learned weight for each feature."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import getitem, itemgetter
from struct import Struct

from twenty48.coach.memo import Memo
from twenty48.coach.shapes import Shape, rank
from twenty48.coach.weights_file import Weights
from twenty48.rules.board import Cells

_REMEMBERED_LINES = 3000


class Network:
    """Values are the points that are still to come.

    A loop over the features would be too slow. Instead all their indexes sit side by side in one big
    integer, 32 bits each. An index is a sum over cells, so adding one such integer for each row
    works out every index at once.
    """

    point_worth = 1

    def __init__(self, shape: Shape, weights: Weights) -> None:
        self.top_tile = shape.top_tile
        self._top_rank = shape.ranks - 1
        self._levels, self._codes = weights
        offsets, strides = zip(*shape.features(), strict=True)
        self._indexes = Struct(f"<{len(offsets)}I")
        self._offsets = self._side_by_side(offsets)
        by_cell = [self._side_by_side(of_cell) for of_cell in zip(*strides, strict=True)]
        self._row_parts = [
            Memo(partial(self._row_part, by_cell[start : start + shape.size]), _REMEMBERED_LINES)
            for start in range(0, len(by_cell), shape.size)
        ]

    def value(self, rows: Sequence[Cells]) -> float:
        packed: int = sum(map(getitem, self._row_parts, rows), self._offsets)
        indexes = self._indexes.unpack(packed.to_bytes(self._indexes.size, "little"))
        total: int = sum(itemgetter(*itemgetter(*indexes)(self._codes))(self._levels))
        # However poor a board looks, it beats a lost game.
        return total if total > 0 else 1

    def _side_by_side(self, numbers: Iterable[int]) -> int:
        return int.from_bytes(self._indexes.pack(*numbers), "little")

    def _row_part(self, strides: list[int], row: Cells) -> int:
        return sum(
            min(rank(tile), self._top_rank) * stride for tile, stride in zip(row, strides, strict=True)
        )
