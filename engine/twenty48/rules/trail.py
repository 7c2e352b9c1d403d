"""A list of positions with a cursor, for the sandbox, a drill and the review's "find the move".

A game is a seed and its moves. A trail starts at any position, and an edit is a step like a move.
"""

from twenty48.rules.board import Cells
from twenty48.rules.position import Motion, Position, Setup, is_over, trace


class Trail:
    """New tiles follow `setup.seed` and `Position.moves`, so fresh tiles take a trail with another seed."""

    def __init__(self, setup: Setup, first: Position) -> None:
        self.setup = setup
        self.first = first
        self.steps_done = 0
        """The cursor. The steps beyond it have been undone, and the next move or edit drops them."""
        self._positions = [first]

    @property
    def position(self) -> Position:
        return self._positions[self.steps_done]

    @property
    def steps(self) -> int:
        """Undone steps count too."""
        return len(self._positions) - 1

    @property
    def is_over(self) -> bool:
        return is_over(self.setup, self.position.cells)

    @property
    def can_undo(self) -> bool:
        return self.steps_done > 0

    @property
    def can_redo(self) -> bool:
        return self.steps_done < self.steps

    def move(self, direction: str) -> Motion | None:
        """None if that is no move."""
        motion = trace(self.setup, self.position, direction)
        if motion:
            self.add(motion.position)
        return motion

    def edit(self, cells: Cells) -> None:
        self.add(self.position._replace(cells=cells))

    def add(self, position: Position) -> None:
        self.steps_done += 1
        self._positions[self.steps_done :] = [position]

    def seek(self, steps_done: int) -> bool:
        """Moves the cursor there, or as near as it can go. Returns whether it has moved."""
        before, self.steps_done = self.steps_done, max(0, min(steps_done, self.steps))
        return self.steps_done != before

    def undo(self) -> bool:
        return self.seek(self.steps_done - 1)

    def redo(self) -> bool:
        return self.seek(self.steps_done + 1)
