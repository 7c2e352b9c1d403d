"""The coach's advice on one position. It sees the cells, and nothing of the tiles to come."""

from typing import NamedTuple

from twenty48.coach.habits import Choice
from twenty48.coach.reasons import Reason, find_reasons
from twenty48.coach.search import Search
from twenty48.coach.steps import Steps
from twenty48.rules.board import Cells

MOST_DEPTH = 4
EQUAL_COST = 0.02
"""A move that costs no more than this is as good as the best."""


class Advice(NamedTuple):
    move: str | None
    """None when the game is over."""
    ratings: dict[str, float]
    """Each legal move, from 1 for the best down to 0 for one that is sure to lose the game."""
    reasons: tuple[Reason, ...] = ()
    """What sets the move apart from the worse ones, the most telling first."""
    equals: str = ""
    """The other moves that are as good."""


class SearchSettings(NamedTuple):
    """How the coach goes about one board."""

    depth: int
    """For hints and reviews alike, so that a review never faults a move that a hint gave."""
    tolerance: float
    """A move that gives up this share of the best move's worth is rated about a half."""


def share_kept(worths: dict[str, float], move: str) -> float:
    """The worth of `move` as a share of the best move's. Where every move loses, none gives anything up."""
    best = max(worths.values())
    return worths[move] / best if best else 1.0


class Coach:
    def __init__(self, search: Search, settings: SearchSettings) -> None:
        self.rules = search.rules
        self.size = search.size
        self._search = search
        self._settings = settings

    def advise(self, cells: Cells, depth: int | None = None) -> Steps[Advice]:
        """`depth` counts the player's moves, the advised one included. None is this board's usual depth."""
        worths = yield from self.weigh(cells, depth)
        if not worths:
            return Advice(None, {})
        move, *others = sorted(worths, key=worths.__getitem__, reverse=True)
        ratings = {direction: self.rate(share_kept(worths, direction)) for direction in worths}
        equals = "".join(other for other in others if self.cost(worths, other) <= EQUAL_COST)
        rivals = [other for other in others if other not in equals]
        reasons = find_reasons(Choice(self.rules, self.size, cells), move, rivals)
        return Advice(move, ratings, tuple(reasons), equals)

    def weigh(self, cells: Cells, depth: int | None = None) -> Steps[dict[str, float]]:
        """What each legal move is worth. `rate` and `cost` put such worths in a player's terms."""
        if len(cells) != self.size**2:
            raise ValueError(f"This coach is for {self.size**2} cells, not {len(cells)}.")
        if depth is not None and not 1 <= depth <= MOST_DEPTH:
            raise ValueError(f"The depth must be from 1 to {MOST_DEPTH}, not {depth}.")
        return self._search.worths(cells, depth or self._settings.depth)

    def rate(self, kept: float) -> float:
        """A `share_kept` from 0 to 1, with the top of the scale stretched, since most moves lie there."""
        return kept / (1 + (1 - kept) / self._settings.tolerance)

    def cost(self, worths: dict[str, float], move: str) -> float:
        """What `move` gives up beside the best one, in tolerances, so that it means the same on any board."""
        return (1 - share_kept(worths, move)) / self._settings.tolerance
