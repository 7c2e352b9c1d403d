"""Names, now and then, a habit that the watched coach has just kept."""

from twenty48.coach.habits import Choice, Habit
from twenty48.rules.game import Position, Setup
from twenty48.wording.habits import kept_line

# At normal speed, so many moves take long enough to read a line.
_MOVES_PER_REMARK = 10


class Commentary:
    def __init__(self) -> None:
        self._named_at: dict[Habit, int] = {}
        """The number of the move at which each habit was last named."""

    @property
    def line(self) -> str:
        latest = max(self._named_at, key=self._named_at.__getitem__, default=None)
        return kept_line(latest, self._named_at[latest]) if latest else ""

    def follow(self, setup: Setup, before: Position, move: str, speed: int) -> None:
        number = before.moves + 1
        if self._named_at and number < max(self._named_at.values()) + _MOVES_PER_REMARK * speed:
            return
        if kept := Choice(setup.rules, setup.size, before.cells).kept(move):
            longest_unsaid = min(kept, key=lambda habit: self._named_at.get(habit, 0))
            self._named_at[longest_unsaid] = number
