"""The history of a board: a first position, the moves since, and a cursor that undo and redo move."""

from collections.abc import Generator
from copy import copy

from twenty48.rules.position import Motion, Position, Setup, is_over, start, trace, walk

# Only every so many positions are kept, and the others are replayed, so a million moves fit in memory.
_CHECKPOINT_EVERY = 64


class History:
    """New tiles follow `setup.seed` and `Position.moves`, so the same move after an undo gets the same tile.

    The cursor starts at the first position. `moves` are checked when they are first reached: `at`, `seek`
    and `load` raise `Twenty48Error` at an illegal one.
    """

    def __init__(self, setup: Setup, first: Position | None = None, moves: str = "") -> None:
        self.setup = setup
        self.first = self.position = first or start(setup)
        self.moves = moves
        """Those beyond the cursor have been undone, and the next new move drops them."""
        self._checkpoints = [self.first]

    @property
    def cursor(self) -> int:
        """How many of the moves lead to `position`."""
        return self.position.moves - self.first.moves

    @property
    def last(self) -> Position:
        return self.at(len(self.moves))

    @property
    def is_over(self) -> bool:
        return is_over(self.setup, self.position.cells)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def move(self, direction: str) -> Motion | None:
        """Plays a new move, and returns None if it changes nothing."""
        if motion := trace(self.setup, self.position, direction):
            self.moves = self.moves[: self.cursor] + direction
            self._checkpoints = self._checkpoints[: self.cursor // _CHECKPOINT_EVERY + 1]
            self._reach(motion.position)
        return motion

    def redo(self) -> Motion | None:
        motion = trace(self.setup, self.position, self.moves[self.cursor]) if self.can_redo else None
        if motion:
            self._reach(motion.position)
        return motion

    def undo(self) -> bool:
        return self.seek(self.cursor - 1)

    def seek(self, cursor: int) -> bool:
        """Moves the cursor there, or as near as it can go. Returns whether it has moved."""
        before, self.position = self.position, self.at(cursor)
        return self.position != before

    def at(self, cursor: int) -> Position:
        """The position after so many of the moves, or the nearest one."""
        cursor = max(0, min(cursor, len(self.moves)))
        index = min(cursor // _CHECKPOINT_EVERY, len(self._checkpoints) - 1)
        position = checkpoint = self._checkpoints[index]
        for position in walk(self.setup, checkpoint, self.moves[index * _CHECKPOINT_EVERY : cursor]):
            self._keep_if_due(position)
        return position

    def load(self) -> Generator[float, None, dict[int, int]]:
        """Checks every move in short steps, yielding the share done. After that any `seek` is quick.

        Returns each new biggest tile, with the cursor at which it is first on the board.
        """
        biggest, milestones = max(self.first.cells), {}
        for cursor, position in enumerate(walk(self.setup, self.first, self.moves), start=1):
            if max(position.cells) > biggest:
                biggest = max(position.cells)
                milestones[biggest] = cursor
            if cursor % _CHECKPOINT_EVERY == 0:
                self._keep_if_due(position)
                yield cursor / len(self.moves)
        return milestones

    def copy(self) -> "History":
        """Cheap at any length. The two share their checkpoints until either plays a new move."""
        return copy(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self._key() == other._key()

    def _key(self) -> tuple[object, ...]:
        return self.position, self.moves, self.first, self.setup

    def _reach(self, position: Position) -> None:
        self.position = position
        self._keep_if_due(position)

    def _keep_if_due(self, position: Position) -> None:
        if position.moves - self.first.moves == len(self._checkpoints) * _CHECKPOINT_EVERY:
            self._checkpoints.append(position)
