"""A rule of thumb for the boards without a network: keep few tiles, in order, with like beside like."""

from collections.abc import Sequence
from itertools import pairwise

from twenty48.coach.memo import Memo
from twenty48.coach.shapes import rank
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import RuleSet

_REMEMBERED_LINES = 16_000

_TILE_COST = 20.0
_STEP_COST = 0.3
_BEND_COST = 2.0
_PAIR_GAIN = 10.0
_POWER = 2.5
_BULK = 0.2
_HALF_WORTH_COST = 1000.0


class Heuristic:
    """Values run from 1, for an empty board or a won game, down toward 0."""

    point_worth = 0
    top_tile = 2**17
    astray_cost = 0.05

    def __init__(self, rules: RuleSet, size: int) -> None:
        self._winning_tile = rules.goal(size) if rules.ends_at_goal else None
        self._half_worth_cost = _HALF_WORTH_COST * size
        self._cost_of = Memo(self._line_cost, _REMEMBERED_LINES).__getitem__

    def value(self, rows: Sequence[Cells]) -> float:
        cost = sum(map(self._cost_of, rows)) + sum(map(self._cost_of, zip(*rows, strict=False)))
        return 1 / (1 + cost / self._half_worth_cost) if cost > 0 else 1

    def _line_cost(self, line: Cells) -> float:
        if self._winning_tile in line:
            return float("-inf")
        heights = [rank(tile) ** _POWER for tile in line]
        rise = sum([max(second - first, 0) for first, second in pairwise(heights)])
        fall = rise + heights[0] - heights[-1]
        tiles = [height for height in heights if height]
        steps = [abs(second - first) for first, second in pairwise(tiles)]
        return (
            _TILE_COST * len(tiles)
            + _BULK * sum(tiles)
            + _BEND_COST * min(rise, fall)
            + _STEP_COST * sum(steps)
            - _PAIR_GAIN * steps.count(0)
        )
