"""What the search asks of a network or a heuristic."""

from collections.abc import Sequence
from typing import Protocol

from twenty48.coach.shapes import rank
from twenty48.rules.board import Cells


class Evaluator(Protocol):
    point_worth: int
    """What one point scored on the way adds to a value."""
    top_tile: int
    """The biggest tile that it judges well."""
    astray_cost: float
    """The share of its worth that a board loses at each move that leaves the biggest tile in no corner."""

    def value(self, rows: Sequence[Cells]) -> float:
        """The worth of a board after a slide and before its new tile, where a lost game is worth 0.

        Turning or mirroring the board must not change it: the search hands over any move's lanes as rows.
        """


def scale_down(cells: Cells, top_tile: int) -> Cells:
    """The same board with its biggest tiles made smaller, to fit under `top_tile` as far as they can.

    Equal tiles stay equal and the others keep their order, so the same moves are legal.
    """
    if max(cells) <= top_tile:
        return cells
    tiles = sorted(set(cells) - {0}, reverse=True)
    top_rank = max(rank(top_tile), len(tiles))
    smaller = {tile: min(tile, 2 ** (top_rank - place)) for place, tile in enumerate(tiles)}
    return tuple([smaller.get(tile, 0) for tile in cells])
