"""What each lesson shows before its drills: a board, and the moves that make its point."""

from typing import NamedTuple

from twenty48.progress.course import Lesson
from twenty48.rules.board import Cells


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
