"""The shape of an n-tuple network: which cells it reads together, and where their weight is kept."""

from typing import NamedTuple

from twenty48.rules.board import DIRECTIONS, lanes

STAGE_WIDTH = 32
STAGE_COUNT = 1024
"""A board's stage is the sum of its tiles divided by `STAGE_WIDTH`. The last stage has no end."""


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
    """See `Evaluator`. The weights are learned with it, so a change needs new weights."""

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
        ranks=15,
        top_tile=4096,
        patterns=((0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9), (0, 1, 2, 5, 6)),
        astray_cost=0.003,
    ),
}
"""The boards that have a network."""
