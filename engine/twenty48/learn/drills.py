"""A drill is a board, a goal and a number of moves. It judges each move as it is made."""

import json
from enum import Enum, auto
from pkgutil import get_data
from typing import NamedTuple

from twenty48.coach.corner import held_corners, stays
from twenty48.coach.features import next_boards
from twenty48.coach.habits import FAULTS, Choice, Habit
from twenty48.learn.course import Lesson
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup, is_stuck
from twenty48.rules.position_code import parse_position
from twenty48.rules.rulesets import CLASSIC

SIZE = 4


class Aim(Enum):
    CORNER = "corner"
    """Have the biggest tile, which starts as the target, in a corner again."""
    MAKE = "make"
    """Make the target tile."""
    FILL = "fill"
    """Fill the bottom row with tiles no smaller than the target."""
    CLEAR = "clear"
    """Leave no more tiles on the board than the target."""
    HOLD = "hold"
    """Keep the biggest tile, which is the target, in its corner until the moves are used up."""


class Outcome(Enum):
    GOES_ON = auto()
    PASSED = auto()
    FAULT = auto()
    """The move broke a habit, so the drill waits for an undo or another attempt."""
    STUCK = auto()
    OUT_OF_MOVES = auto()


class Verdict(NamedTuple):
    outcome: Outcome = Outcome.GOES_ON
    broken: Habit | None = None
    """The habit that the move broke. Only the `FAULTS` stop a drill, and only short of its goal."""


def habit_of(lesson: Lesson) -> Habit | None:
    return next((habit for habit in Habit if habit == lesson.value), None)


def drill_setup(seed: int) -> Setup:
    return Setup(CLASSIC, SIZE, seed)


class Drill(NamedTuple):
    lesson: Lesson
    cells: Cells
    aim: Aim
    target: int
    moves: int

    def judge(self, before: Cells, move: str, after: Position) -> Verdict:
        broken = self._broken(Choice(CLASSIC, SIZE, before), move)
        if self.aim is Aim.HOLD and not stays(held_corners(SIZE, before), after.cells):
            broken = Habit.CORNER  # Even a forced lift misses this goal.
        if self.is_reached(after.cells):
            return Verdict(Outcome.PASSED, broken if broken is Habit.CORNER else None)
        if is_stuck(drill_setup(0), after.cells):
            return Verdict(Outcome.STUCK)
        if broken in FAULTS:
            return Verdict(Outcome.FAULT, broken)
        if after.moves >= self.moves:
            return Verdict(Outcome.PASSED if self.aim is Aim.HOLD else Outcome.OUT_OF_MOVES)
        return Verdict(Outcome.GOES_ON, broken)

    def is_reached(self, cells: Cells) -> bool:
        match self.aim:
            case Aim.CORNER:
                return bool(held_corners(SIZE, cells))
            case Aim.MAKE:
                return max(cells) >= self.target
            case Aim.FILL:
                return min(cells[-SIZE:]) >= self.target
            case Aim.CLEAR:
                return len(cells) - cells.count(0) <= self.target
            case Aim.HOLD:
                return False

    def hint(self, cells: Cells) -> str:
        """A move that reaches the goal, or else the habits' choice, with the lesson's own put forward."""
        choice = Choice(CLASSIC, SIZE, cells)
        winning = [
            move
            for move, slid in choice.slid.items()
            if all(map(self.is_reached, next_boards(slid))) and self._broken(choice, move) not in FAULTS
        ]
        broken = choice.sift([*self._weighed(), *Habit])
        return min(winning or [move for move in choice.slid if move not in broken], key="LDRU".index)

    def _broken(self, choice: Choice, move: str) -> Habit | None:
        """Every drill watches the corner, and the habit of its own lesson."""
        habit, broken = habit_of(self.lesson), choice.sift(self._weighed())
        if broken.get(move) in (None, Habit.CORNER) or habit is None:
            return broken.get(move)
        if habit is Habit.ROW and all(choice.slid[move][-SIZE:]):
            return None  # The lesson asks for a full row, and not for the best one.
        sound = next(other for other in choice.slid if other not in broken)
        return habit if choice.mark(habit, move) < choice.mark(habit, sound) else None

    def _weighed(self) -> tuple[Habit, ...]:
        """The lesson's habit, after the faults that outweigh it."""
        habit = habit_of(self.lesson) or Habit.CORNER
        return FAULTS[: FAULTS.index(habit) + 1] if habit in FAULTS else (*FAULTS, habit)


FILE_NAME = "drills.json"
DRILLS = tuple(
    Drill(Lesson(row["lesson"]), parse_position(row["board"]), Aim(row["aim"]), row["target"], row["moves"])
    for row in json.loads(get_data("twenty48.learn", FILE_NAME) or b"")
)
"""Read on import, since the page frees its archive of code afterwards."""


def drills_of(lesson: Lesson) -> list[Drill]:
    return [drill for drill in DRILLS if drill.lesson is lesson]
