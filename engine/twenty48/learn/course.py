"""The lessons in their order, and how far a player has come in each."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from twenty48.storage.fields import Data, require, whole
from twenty48.storage.kinds import Kind

DRILLS_IN_A_LESSON = 3


class Lesson(Enum):
    """Each but the last has the name of the habit that it teaches."""

    CORNER = "corner"
    ROW = "row"
    CHAIN = "chain"
    TIDY = "tidy"
    AHEAD = "ahead"
    ESCAPE = "escape"
    SAFE = "safe"
    FINISH = "2048"


class Course(NamedTuple):
    passed: Mapping[Lesson, int] = {}
    """How many of each lesson's drills have been passed. They are taken in order."""
    was_suggested: bool = False
    """Whether the end of a game has pointed to a lesson, which it does only once."""

    def drills_passed(self, lesson: Lesson) -> int:
        return self.passed.get(lesson, 0)

    def is_done(self, lesson: Lesson) -> bool:
        return self.drills_passed(lesson) >= DRILLS_IN_A_LESSON

    @property
    def lessons_done(self) -> int:
        return sum(map(self.is_done, Lesson))

    @property
    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson in Lesson if not self.is_done(lesson)), None)

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        """The first later lesson that is not done. After the last, a real game is next."""
        lessons = list(Lesson)
        return next(
            (later for later in lessons[lessons.index(lesson) + 1 :] if not self.is_done(later)), None
        )

    def merged(self, other: "Course") -> "Course":
        most = {lesson: max(self.drills_passed(lesson), other.drills_passed(lesson)) for lesson in Lesson}
        passed = {lesson: count for lesson, count in most.items() if count}
        return Course(passed, self.was_suggested or other.was_suggested)


def _parse(data: Data) -> Course:
    require(type(data["suggested"]) is bool)
    counts = {name: min(whole(count), DRILLS_IN_A_LESSON) for name, count in data["passed"].items()}
    return Course({each: counts[each.value] for each in Lesson if counts.get(each.value)}, data["suggested"])


def _to_data(course: Course) -> Data:
    passed = {lesson.value: count for lesson, count in course.passed.items()}
    return {"passed": passed, "suggested": course.was_suggested}


COURSE = Kind("learn.lessons", Course(), _parse, _to_data, Course.merged, makes_room=True)
