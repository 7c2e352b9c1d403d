"""A game in hand: a saved game that the player can return to, whether or not it has ended."""

from typing import NamedTuple

from twenty48.play.modes import MOVES_WORTH_ASKING, Slot
from twenty48.records.ledger import progress
from twenty48.rules.history import History
from twenty48.rules.position import Position, Setup, is_over, is_won
from twenty48.rules.recording import MOST_UNDOS


class Attempt(NamedTuple):
    """All about a game that an undo leaves alone."""

    undos_used: int = 0
    extra_undo: bool = False
    hinted: bool = False
    reviewed: bool = False
    """Whether its review was seen after it ended, which makes an undo as good as a hint."""
    biggest: int = 0
    """The biggest tile so far, undone or not, so that the goal is announced once."""
    highest: int = 0
    """The highest score so far, undone or not."""
    best_before: int = 0
    milliseconds: int = 0
    """Time played, which stops after a minute without input."""
    elapsed: int = 0
    """The milliseconds for which the board has been on screen."""
    is_timed: bool = True
    """False once `elapsed` may be too low for a record, as when the device's clock was set back."""
    played_at: int = 0
    rival: int = 0
    """A score to beat, if any."""
    number: int = 0
    """Which attempt this is at its day's board, or 0."""


class Game(NamedTuple):
    id: str
    slot: Slot
    history: History
    """It reaches as far back as undo can, and is never changed. The saves keep the earlier moves."""
    attempt: Attempt

    @property
    def setup(self) -> Setup:
        return self.history.setup

    @property
    def position(self) -> Position:
        return self.history.position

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
    def progress(self) -> int:
        return progress(self.position.moves, self.attempt.undos_used)

    @property
    def is_unaided(self) -> bool:
        """Whether it has had no undo and no hint."""
        return not (self.attempt.undos_used or self.attempt.hinted)

    @property
    def is_begun(self) -> bool:
        return self.moves_played > 0

    @property
    def is_under_way(self) -> bool:
        return self.is_begun and not self.is_over

    @property
    def can_go_on(self) -> bool:
        return not self.is_over or self.can_undo or self.can_earn_undo

    @property
    def is_worth_asking(self) -> bool:
        """Whether to ask before giving it up."""
        if self.is_over:
            # With no records, the game itself is all that is kept of a win over a friend.
            return self.beats_rival and not self.slot.mode.has_records
        return self.moves_played >= MOVES_WORTH_ASKING

    @property
    def beats_rival(self) -> bool:
        return 0 < self.attempt.rival < self.position.score

    @property
    def last_move_made_goal(self) -> bool:
        before = self.history.at(self.history.cursor - 1)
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
        is_barred = self.attempt.reviewed and not self.slot.mode.has_hints
        return self.history.can_undo and not (self.is_won or is_barred)

    def with_attempt(self, **changes: int) -> "Game":
        return self._replace(attempt=self.attempt._replace(**changes))  # type: ignore[arg-type]

    def moved(self, direction: str, position: Position) -> "Game":
        history, attempt = self.history, self.attempt
        dropped = max(0, history.cursor + 1 - MOST_UNDOS)
        history = History(history.setup, history.at(dropped), history.moves[dropped:] + direction)
        history.position = position
        biggest, highest = max(attempt.biggest, *position.cells), max(attempt.highest, position.score)
        return Game(self.id, self.slot, history, attempt._replace(biggest=biggest, highest=highest))

    def undone(self) -> "Game":
        history = History(self.setup, self.history.first, self.history.moves[:-1])
        history.seek(len(history.moves))
        return self._replace(history=history).with_attempt(undos_used=self.attempt.undos_used + 1)

    def moves_missing_from(self, other: "Game") -> str:
        """Our latest moves, if another window has saved this game over them without having seen them."""
        if (self.id, self.attempt.undos_used) != (other.id, other.attempt.undos_used):
            return ""
        theirs = set(map(other.history.at, range(other.history.cursor + 1)))
        shared = [at for at in range(self.history.cursor + 1) if self.history.at(at) in theirs]
        return self.history.moves[shared[-1] :] if shared else ""
