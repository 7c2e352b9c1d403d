"""A game in hand: its last few positions, and the attempt that an undo leaves alone."""

from typing import NamedTuple

from twenty48.rules.game import Position, Setup, is_over, is_won

FREE_UNDOS = 3
MOST_UNDOS = FREE_UNDOS + 1
MOVES_WORTH_ASKING = 10


class Attempt(NamedTuple):
    undos_used: int = 0
    extra_undo: bool = False
    hinted: bool = False
    biggest: int = 0
    """The biggest tile so far, undone or not, so the goal is announced once."""
    best_before: int = 0
    milliseconds: int = 0
    played_at: int = 0
    rival: int = 0
    """A friend's score to beat, if any."""
    origin: int = 0
    """How many moves a practice game began with."""


class Game(NamedTuple):
    id: str
    setup: Setup
    positions: tuple[Position, ...]
    """As far back as undo can reach; the last is the current one."""
    tail: str
    """The moves since the last sealed chunk."""
    attempt: Attempt
    chunks: int = 0
    checksum: int = 0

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
    def is_begun(self) -> bool:
        return self.position.moves + self.attempt.undos_used > self.attempt.origin

    @property
    def is_under_way(self) -> bool:
        return self.is_begun and not self.is_over

    @property
    def is_worth_asking(self) -> bool:
        """Whether to ask before giving it up."""
        return self.position.moves - self.attempt.origin >= MOVES_WORTH_ASKING and not self.is_over

    @property
    def last_move_made_goal(self) -> bool:
        before = self.positions[-2:][0]
        return max(before.cells) < self.setup.goal <= max(self.position.cells)

    @property
    def undos_left(self) -> int:
        return FREE_UNDOS + self.attempt.extra_undo - self.attempt.undos_used

    @property
    def has_move_to_undo(self) -> bool:
        return len(self.positions) > 1 and not self.is_won

    @property
    def can_undo(self) -> bool:
        return self.has_move_to_undo and self.undos_left > 0

    def moved(self, direction: str, position: Position) -> "Game":
        return self._replace(
            positions=(*self.positions[-MOST_UNDOS:], position),
            tail=self.tail + direction,
            attempt=self.attempt._replace(biggest=max(self.attempt.biggest, *position.cells)),
        )

    def undone(self) -> "Game":
        attempt = self.attempt._replace(undos_used=self.attempt.undos_used + 1)
        return self._replace(positions=self.positions[:-1], tail=self.tail[:-1], attempt=attempt)
