"""A game in hand: its last few positions, and the attempt that an undo leaves alone."""

from typing import NamedTuple

from twenty48.play.modes import MOST_UNDOS, MOVES_WORTH_ASKING
from twenty48.play.slots import Slot
from twenty48.rules.position import Position, Setup, is_over, is_won


class Attempt(NamedTuple):
    undos_used: int = 0
    extra_undo: bool = False
    hinted: bool = False
    biggest: int = 0
    """The biggest tile so far, undone or not, so that the goal is announced once."""
    best_before: int = 0
    milliseconds: int = 0
    played_at: int = 0
    rival: int = 0
    """A friend's score to beat, if any."""
    origin: int = 0
    """How many moves an earlier release's practice game began with. Those releases require the field."""


class Game(NamedTuple):
    id: str
    slot: Slot
    setup: Setup
    positions: tuple[Position, ...]
    """As far back as undo can reach. The last is the current one."""
    attempt: Attempt
    latest_moves: str = ""
    """The moves between those positions. The saves keep the earlier ones."""

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def is_over(self) -> bool:
        return is_over(self.setup, self.position.cells)

    @property
    def is_won(self) -> bool:
        return is_won(self.setup, self.position.cells)

    @property
    def moves_played(self) -> int:
        """Undone moves count too."""
        return self.position.moves + self.attempt.undos_used

    @property
    def is_begun(self) -> bool:
        return self.moves_played > 0

    @property
    def is_under_way(self) -> bool:
        return self.is_begun and not self.is_over

    @property
    def is_worth_asking(self) -> bool:
        """Whether to ask before giving it up."""
        if self.is_over:
            # With no records, the game itself is all that is kept of a win over a friend.
            return self.beats_rival and not self.slot.has_records
        return self.moves_played >= MOVES_WORTH_ASKING

    @property
    def beats_rival(self) -> bool:
        return 0 < self.attempt.rival < self.position.score

    @property
    def last_move_made_goal(self) -> bool:
        before = self.positions[-2:][0]
        return max(before.cells) < self.setup.goal <= max(self.position.cells)

    @property
    def undos_left(self) -> int:
        return self.slot.mode.undos + self.attempt.extra_undo - self.attempt.undos_used

    @property
    def can_undo(self) -> bool:
        return self._has_move_to_undo and self.undos_left > 0

    @property
    def can_earn_undo(self) -> bool:
        """Whether a break would earn one more undo now."""
        is_spent = self.undos_left == 0 and not self.attempt.extra_undo
        return is_spent and self.slot.mode.has_extra_undo and self._has_move_to_undo

    @property
    def _has_move_to_undo(self) -> bool:
        return bool(self.latest_moves) and not self.is_won

    def with_attempt(self, **changes: int) -> "Game":
        return self._replace(attempt=self.attempt._replace(**changes))  # type: ignore[arg-type]

    def moved(self, direction: str, position: Position) -> "Game":
        return self._replace(
            positions=(*self.positions[-MOST_UNDOS:], position),
            latest_moves=(self.latest_moves + direction)[-MOST_UNDOS:],
            attempt=self.attempt._replace(biggest=max(self.attempt.biggest, *position.cells)),
        )

    def moves_missing_from(self, other: "Game") -> str:
        """Our latest moves, if another window has saved this game over them without having seen them."""
        if (self.id, self.attempt.undos_used) != (other.id, other.attempt.undos_used):
            return ""
        shared = [at for at, position in enumerate(self.positions) if position in other.positions]
        return self.latest_moves[shared[-1] :] if shared else ""

    def undone(self) -> "Game":
        earlier = self._replace(positions=self.positions[:-1], latest_moves=self.latest_moves[:-1])
        return earlier.with_attempt(undos_used=self.attempt.undos_used + 1)
