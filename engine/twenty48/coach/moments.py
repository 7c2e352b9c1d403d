"""One move of a game that was played, beside the coach's."""

from dataclasses import dataclass
from functools import cached_property

from twenty48.coach.advice import EQUAL_COST, SLIP_COST
from twenty48.coach.habits import FAULTS, Choice, Habit
from twenty48.coach.reasons import Reason, find_reasons
from twenty48.rules.position import Position, Setup

_FINE_COST = 0.25


@dataclass(frozen=True)
class Moment:
    setup: Setup
    position: Position
    """Before the move."""
    played: str
    costs: dict[str, float]
    """Each legal move's `Coach.cost`."""

    @property
    def number(self) -> int:
        """Of the move, counted from 1."""
        return self.position.moves + 1

    @property
    def cost(self) -> float:
        return self.costs[self.played]

    @property
    def better(self) -> str:
        """The coach's move, which may be the one played."""
        return min(self.costs, key=self.costs.__getitem__)

    @property
    def was_best(self) -> bool:
        return self.cost <= EQUAL_COST

    @property
    def best(self) -> str:
        """The move played if it was as good as any, or else the coach's."""
        return self.played if self.was_best else self.better

    @property
    def is_slip(self) -> bool:
        """Whether the move cost a lot, or cost something and was a plain fault."""
        return self.cost >= SLIP_COST or (self.cost > _FINE_COST and self.habit in FAULTS)

    @property
    def is_explained(self) -> bool:
        """Whether the board shows why the move played is worse than the coach's."""
        return bool(self.habit or self.why(self.better))

    @cached_property
    def habit(self) -> Habit | None:
        """The `fault` of the move played."""
        return None if self.was_best else self.fault(self.played)

    def choice(self) -> Choice:
        return Choice(self.setup.rules, self.setup.size, self.position.cells)

    def why(self, move: str, than: str = "") -> Reason | None:
        """What sets a good `move` apart from `than` or the move played, or else from any worse move."""
        worse = [other for other in self.costs if self.costs[other] > self.costs[move] + EQUAL_COST]
        rival = than or self.played
        rivals = [rival] if rival in worse else sorted(worse, key=self.costs.__getitem__)
        return next(iter(find_reasons(self.choice(), move, rivals)), None)

    def fault(self, move: str) -> Habit | None:
        """The weightiest habit that the coach's move keeps better than `move`."""
        return self.choice().lacks(move, self.better)
