"""The coach of a board, and its advice on a position. It sees the cells, and nothing of the tiles to come."""

from typing import NamedTuple

from twenty48.coach.habits import Choice
from twenty48.coach.heuristic import Heuristic
from twenty48.coach.network import SHAPES, Network, unpack_weights
from twenty48.coach.reasons import Fact, Reason, find_reasons
from twenty48.coach.search import Search
from twenty48.coach.steps import Steps
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import RuleSet

MOST_DEPTH = 4
EQUAL_COST = 0.02
"""A move that costs no more than this is as good as the best."""
SLIP_COST = 1.0
"""A move that costs less than this is only a little worse."""


class Advice(NamedTuple):
    move: str | None
    """None when the game is over."""
    ratings: dict[str, float]
    """Each legal move, from 1 for the best down to 0 for one that is sure to lose the game."""
    reasons: tuple[Reason, ...] = ()
    """What sets the move apart from the worse ones, the most telling first."""
    equals: str = ""
    """The other moves that are as good."""


class Coach:
    def __init__(self, search: Search) -> None:
        self.rules, self.size = search.rules, search.size
        self._search = search
        # A 3×3 board is quick to search, and there every move sways the game more.
        is_tiny = search.size == 3
        # Hints and reviews look equally far, so that a review never faults a move that a hint gave.
        self._depth = 3 if is_tiny else 2
        # A move that gives up this share of the best move's worth costs 1, and is rated about a half.
        self._tolerance = 0.03 if is_tiny else 0.01

    def advise(self, cells: Cells, depth: int | None = None) -> Steps[Advice]:
        """`depth` counts the player's moves, the advised one included. None is this board's usual depth."""
        worths = yield from self.weigh(cells, depth)
        if not worths:
            return Advice(None, {})
        move, *others = sorted(worths, key=worths.__getitem__, reverse=True)
        ratings = {direction: self._rating(worths, direction) for direction in worths}
        equals = "".join(other for other in others if self.cost(worths, other) <= EQUAL_COST)
        rivals = [other for other in others if other not in equals]
        reasons = find_reasons(Choice(self.rules, self.size, cells), move, rivals)
        if rivals and not reasons and self.cost(worths, rivals[0]) < SLIP_COST:
            reasons = [Reason(Fact.GAINS_LITTLE, rival=rivals[0])]
        return Advice(move, ratings, tuple(reasons), equals)

    def weigh(self, cells: Cells, depth: int | None = None) -> Steps[dict[str, float]]:
        """What each legal move is worth. `cost` puts such worths in a player's terms."""
        if len(cells) != self.size**2:
            raise ValueError(f"This coach is for {self.size**2} cells, not {len(cells)}.")
        if depth is not None and not 1 <= depth <= MOST_DEPTH:
            raise ValueError(f"The depth must be from 1 to {MOST_DEPTH}, not {depth}.")
        return self._search.worths(cells, depth or self._depth)

    def cost(self, worths: dict[str, float], move: str) -> float:
        """What `move` gives up beside the best one, in tolerances, so that it means the same on any board."""
        best = max(worths.values())
        return (1 - worths[move] / best) / self._tolerance if best else 0.0

    def _rating(self, worths: dict[str, float], move: str) -> float:
        """The share of the best worth that `move` keeps, stretched near 1, since most moves lie there."""
        best = max(worths.values())
        return worths[move] / best / (1 + self.cost(worths, move)) if best else 1.0


def weights_name(rules: RuleSet, size: int) -> str | None:
    """The board's file in `twenty48/coach/weights/`, or None if it needs none."""
    board = rules.board(size)
    return f"{board}.bin" if board in SHAPES else None


def load_coach(rules: RuleSet, size: int, weights: bytes | None) -> Steps[Coach]:
    """`weights` is the content of the file that `weights_name` names. Raises `Twenty48Error` if it is not."""
    if shape := SHAPES.get(rules.board(size)):
        network = Network(shape, (yield from unpack_weights(weights or b"", shape.weight_count)))
        return Coach(Search(rules, size, network))
    return Coach(Search(rules, size, Heuristic(rules, size)))
