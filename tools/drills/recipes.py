"""What each drill should be like. Small tiles and short goals come first."""

from random import Random
from typing import NamedTuple

from twenty48.coach.habits import Choice, Habit
from twenty48.learn.course import Lesson
from twenty48.learn.drills import SIZE, Aim, Drill, habit_of
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import CLASSIC

_LOOSE_TILES = (2, 2, 4, 4, 8)
_MORE_LOOSE_TILES = (2, 2, 4, 4, 8, 8, 16, 32)


class Recipe(NamedTuple):
    lesson: Lesson
    aim: Aim
    target: int
    moves: tuple[int, int]
    """The least and the most that the drill may allow."""
    row: Cells
    """How the bottom row begins. Its corner is mostly the left one, which suits a masher best.

    Tiles after the fourth stand in the second row, from the left. A 0 leaves a place open.
    """
    loose: int
    """How many small tiles lie about."""
    extra: Cells = ()
    """Further tiles that lie among them."""

    def deal(self, random: Random) -> Drill:
        """Piles tiles up on those of the row, and then adds one above it, as a move down would."""
        columns = [list(filter(None, self.row[at::SIZE])) for at in range(min(len(self.row), SIZE))]
        pool = _MORE_LOOSE_TILES if self.lesson is Lesson.SAFE else _LOOSE_TILES
        for tile in (*self.extra, *random.choices(pool, k=self.loose - 1)):
            random.choice([column for column in columns if len(column) < SIZE]).append(tile)
        columns += [[]] * (SIZE - len(columns))
        cells = [(column + [0] * SIZE)[height] for height in reversed(range(SIZE)) for column in columns]
        cells[random.choice([cell for cell, tile in enumerate(cells[:-SIZE]) if not tile])] = 2
        return Drill(self.lesson, tuple(cells), self.aim, self.target, self.moves[1])


def is_to_the_point(drill: Drill) -> bool:
    """Whether the first move already calls for the lesson's habit, if that is one of the subtle faults."""
    habit, choice = habit_of(drill.lesson), Choice(CLASSIC, SIZE, drill.cells)
    if drill.is_reached(drill.cells) or len(choice.slid) < 2:
        return False
    return habit not in (Habit.ESCAPE, Habit.SAFE) or habit in choice.broken.values()


RECIPES = (
    Recipe(Lesson.CORNER, Aim.HOLD, 32, (6, 6), (32, 16, 8, 4), 3),
    Recipe(Lesson.CORNER, Aim.MAKE, 128, (10, 40), (64, 32, 16, 4), 3, (16,)),
    Recipe(Lesson.CORNER, Aim.HOLD, 128, (12, 12), (128, 64, 16, 8), 4),
    Recipe(Lesson.ROW, Aim.FILL, 32, (8, 30), (256, 128, 64, 8), 4, (8, 16)),
    Recipe(Lesson.ROW, Aim.MAKE, 256, (10, 30), (128, 64, 32), 4, (32,)),
    Recipe(Lesson.ROW, Aim.MAKE, 512, (10, 30), (256, 128, 64), 5, (32, 32)),
    Recipe(Lesson.CHAIN, Aim.MAKE, 256, (6, 30), (128, 64, 32, 16), 3, (16,)),
    Recipe(Lesson.CHAIN, Aim.MAKE, 512, (8, 30), (256, 128, 64, 32), 4, (16, 16)),
    Recipe(Lesson.CHAIN, Aim.MAKE, 512, (10, 35), (256, 128, 64, 32), 5, (16, 8)),
    Recipe(Lesson.TIDY, Aim.CLEAR, 10, (6, 15), (128, 32, 16, 8), 11),
    Recipe(Lesson.TIDY, Aim.CLEAR, 10, (6, 15), (128, 64, 32, 16), 11),
    Recipe(Lesson.TIDY, Aim.CLEAR, 10, (6, 20), (256, 128, 64, 16), 11),
    Recipe(Lesson.AHEAD, Aim.MAKE, 256, (5, 20), (128, 64, 32, 8), 4, (32,)),
    Recipe(Lesson.AHEAD, Aim.MAKE, 512, (6, 25), (256, 128, 32, 16), 4, (64, 32)),
    Recipe(Lesson.AHEAD, Aim.CORNER, 256, (6, 40), (16, 8, 256, 128), 4, (64, 64)),
    Recipe(Lesson.ESCAPE, Aim.HOLD, 64, (3, 3), (64, 32, 16, 8), 4),
    Recipe(Lesson.ESCAPE, Aim.HOLD, 128, (5, 5), (128, 64, 16, 8), 4),
    Recipe(Lesson.ESCAPE, Aim.HOLD, 256, (8, 8), (256, 128, 32, 16), 8),
    Recipe(Lesson.SAFE, Aim.HOLD, 128, (3, 3), (128, 64, 32, 16), 11),
    Recipe(Lesson.SAFE, Aim.HOLD, 256, (5, 5), (256, 128, 64, 32), 11),
    Recipe(Lesson.SAFE, Aim.HOLD, 512, (8, 8), (512, 256, 128, 64), 12),
    Recipe(Lesson.FINISH, Aim.MAKE, 2048, (8, 25), (1024, 512, 256, 128), 4, (64, 64)),
    Recipe(Lesson.FINISH, Aim.MAKE, 2048, (14, 35), (1024, 512, 256, 128), 4, (64, 32, 32)),
    Recipe(Lesson.FINISH, Aim.MAKE, 2048, (30, 40), (1024, 512, 256, 128), 4, (64, 32, 16, 8)),
    Recipe(Lesson.RECOVER, Aim.CORNER, 1024, (6, 15), (4, 32, 16, 8, 1024, 256, 64), 3),
    Recipe(Lesson.RECOVER, Aim.CORNER, 2048, (6, 15), (2, 64, 16, 8, 2048, 16), 4),
    Recipe(Lesson.RECOVER, Aim.CORNER, 2048, (6, 25), (4, 8, 2, 0, 2048, 128, 32), 4),
    Recipe(Lesson.UNBLOCK, Aim.FILL, 32, (8, 25), (1024, 256, 8, 64), 4, (8, 16)),
    Recipe(Lesson.UNBLOCK, Aim.FILL, 32, (8, 30), (2048, 512, 4, 128), 4, (8, 16)),
    Recipe(Lesson.UNBLOCK, Aim.FILL, 64, (10, 35), (2048, 512, 8, 256), 5, (8, 16, 32)),
    Recipe(Lesson.BEYOND, Aim.MAKE, 4096, (8, 25), (2048, 1024, 512, 256, 0, 64, 64, 128), 4),
    Recipe(Lesson.BEYOND, Aim.MAKE, 4096, (14, 35), (2048, 1024, 512, 256, 0, 32, 64, 128), 4, (16, 16)),
    Recipe(Lesson.BEYOND, Aim.MAKE, 4096, (25, 40), (2048, 1024, 512, 256, 16, 32, 64, 128), 3),
)
