"""Every position of a recorded game, reachable in a moment however long the game is."""

from collections.abc import Iterator

from twenty48.rules.position import Position, start, walk
from twenty48.rules.recording import Recording

_CHECKPOINT_EVERY = 64


class Timeline:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.last = start(recording.setup)
        self.milestones: dict[int, int] = {}
        """Each new biggest tile, with the number of the move that made it."""
        self._checkpoints = [self.last]

    def load(self) -> Iterator[float]:
        """Replay the game in short steps, yielding the share done. Raises at an illegal move.

        Called again, it goes on from where it was left.
        """
        setup, moves = self.recording.setup, self.recording.moves
        biggest = max(self.last.cells)
        for position in walk(setup, self.last, moves[self.last.moves :]):
            self.last = position
            if max(position.cells) > biggest:
                biggest = max(position.cells)
                self.milestones[biggest] = position.moves
            if position.moves % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(position)
                yield position.moves / len(moves)

    def at(self, moves: int) -> Position:
        """The position after so many moves, or the nearest that has been loaded."""
        moves = max(0, min(moves, self.last.moves))
        checkpoint = self._checkpoints[moves // _CHECKPOINT_EVERY]
        since = self.recording.moves[checkpoint.moves : moves]
        return [checkpoint, *walk(self.recording.setup, checkpoint, since)][-1]
