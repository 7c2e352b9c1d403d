"""A lesson's example and an attempt at a drill, as they are played."""

from typing import NamedTuple

from twenty48.coach.habits import Choice, Habit
from twenty48.learn.course import Lesson
from twenty48.learn.drills import SIZE, Drill, Outcome, Verdict, drill_setup
from twenty48.rules.board import Cells
from twenty48.rules.position import Motion, Position
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.trail import Trail


class Example(NamedTuple):
    cells: Cells
    moves: str
    mistake: str = ""
    """A tempting move, which is shown first and then taken back."""
    seed: int = 0
    """It is chosen so that the new tiles keep out of the way of the point, or make it."""


EXAMPLES = {
    Lesson.CORNER: Example((0, 0, 0, 0, 0, 2, 0, 8, 4, 0, 0, 0, 64, 16, 8, 0), "DL", mistake="U"),
    Lesson.ROW: Example((0, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0, 0, 64, 32, 8, 0), "DR", mistake="R"),
    Lesson.CHAIN: Example((0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 32, 0, 128, 64, 32, 4), "DLL"),
    Lesson.TIDY: Example((2, 0, 2, 0, 0, 2, 0, 2, 4, 4, 2, 2, 64, 32, 16, 8), "LD"),
    Lesson.AHEAD: Example((0, 0, 0, 0, 0, 0, 0, 0, 16, 4, 0, 0, 128, 64, 16, 8), "RD"),
    Lesson.ESCAPE: Example((0, 0, 0, 0, 0, 0, 16, 0, 16, 8, 0, 0, 128, 64, 32, 8), "L", mistake="D", seed=19),
    Lesson.SAFE: Example((2, 2, 8, 16, 16, 4, 32, 8, 32, 8, 16, 4, 128, 64, 32, 16), "RD", mistake="L"),
    Lesson.FINISH: Example((0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 128, 1024, 512, 256, 128), "DL"),
}


class Walkthrough:
    """The player makes the example's moves, and no others."""

    def __init__(self, example: Example) -> None:
        self.example = example
        self.trail = Trail(drill_setup(example.seed), Position(example.cells, 0, 0))
        self.is_at_mistake = bool(example.mistake)
        """True until the mistake has been made and taken back."""

    @property
    def next_move(self) -> str | None:
        moves = self.example.mistake if self.is_at_mistake else self.example.moves
        return moves[self.trail.steps_done :][:1] or None

    @property
    def verdict(self) -> Verdict:
        if self.next_move:
            return Verdict()
        return Verdict(Outcome.FAULT, self._broken()) if self.is_at_mistake else Verdict(Outcome.PASSED)

    def move(self, direction: str) -> Motion | None:
        return self.trail.move(direction) if direction == self.next_move else None

    def undo(self) -> bool:
        is_undone = self.trail.undo()
        self.is_at_mistake &= not is_undone
        return is_undone

    def _broken(self) -> Habit:
        return Choice(CLASSIC, SIZE, self.example.cells).broken[self.example.mistake]


class DrillAttempt:
    """One go at a drill. Undo is free, and brings the same new tile again. Another go has other tiles."""

    def __init__(self, drill: Drill, seed: int) -> None:
        self.drill = drill
        self.trail = Trail(drill_setup(seed), Position(drill.cells, 0, 0))
        self.verdict = Verdict()

    @property
    def moves_left(self) -> int:
        return self.drill.moves - self.trail.position.moves

    def move(self, direction: str) -> Motion | None:
        before = self.trail.position.cells
        motion = self.trail.move(direction) if self.verdict.outcome is Outcome.GOES_ON else None
        if motion:
            self.verdict = self.drill.judge(before, direction, motion.position)
        return motion

    def undo(self) -> bool:
        self.verdict = Verdict()
        return self.trail.undo()
