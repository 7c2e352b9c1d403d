"""A rule of thumb for the boards without a network: keep few tiles, in order, with like beside like."""

from collections.abc import Sequence
from typing import NamedTuple

from twenty48.coach.network import rank
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import LineCache

_CACHED_LINES = 16_000

# These two only set the scale that the tuned constants are measured on.
_TILE_COST = 20.0
_HALF_WORTH_COST = 1000.0


class Tuning(NamedTuple):
    power: float
    """A tile's height is its rank to this power."""
    bulk_cost: float
    """For each unit of height."""
    bend_cost: float
    """For each unit of height that goes against the line's order."""
    step_cost: float
    """For each unit of height between a tile and the next."""
    pair_gain: float
    astray_cost: float
    """See `search.Evaluator`."""


TUNINGS = {
    "classic": Tuning(
        power=1.95, bulk_cost=10.2, bend_cost=9.11, step_cost=0.202, pair_gain=97.1, astray_cost=0.276
    ),
    "cascade": Tuning(
        power=2.43, bulk_cost=1.78, bend_cost=2.48, step_cost=0.283, pair_gain=72.0, astray_cost=0.146
    ),
}
"""By rule set, as `python -m training.tune` prints them."""


# The tuner compiles these two functions with Numba, so they keep to plain loops and arithmetic.
def line_cost(ranks: Sequence[int], tuning: Tuning) -> float:
    # Starting from the most that pairs can gain keeps every cost above 0.
    cost = tuning.pair_gain * (len(ranks) - 1)
    rise = fall = last_tile = 0.0
    last_cell = ranks[0] ** tuning.power
    for each in ranks:
        height = each**tuning.power
        rise += max(height - last_cell, 0)
        fall += max(last_cell - height, 0)
        last_cell = height
        if height:
            cost += _TILE_COST + tuning.bulk_cost * height
            if height == last_tile:
                cost -= tuning.pair_gain
            elif last_tile:
                cost += tuning.step_cost * abs(height - last_tile)
            last_tile = height
    return cost + tuning.bend_cost * min(rise, fall)


def value_at(cost: float, size: int) -> float:
    """The value of a board whose rows and columns together have this cost."""
    return 1 / (1 + cost / (_HALF_WORTH_COST * size)) if cost > 0 else 1.0


class Heuristic:
    """Values run from 1, for a won game, down toward 0."""

    point_worth = 0
    top_tile = 2**17

    def __init__(self, rules: RuleSet, size: int) -> None:
        self._size = size
        self._winning_tile = rules.goal(size) if rules.ends_at_goal else None
        self._tuning = TUNINGS[rules.name]
        self.astray_cost = self._tuning.astray_cost
        self._cost_of = LineCache(self._line_cost, _CACHED_LINES).__getitem__

    def value(self, rows: Sequence[Cells]) -> float:
        cost = sum(map(self._cost_of, rows)) + sum(map(self._cost_of, zip(*rows, strict=False)))
        return value_at(cost, self._size)

    def _line_cost(self, line: Cells) -> float:
        if self._winning_tile in line:
            return float("-inf")
        return line_cost([rank(tile) for tile in line], self._tuning)
