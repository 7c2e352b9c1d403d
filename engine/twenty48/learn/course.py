"""The lessons in their order, and how far a player has come in each."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from twenty48.play.profile import Profile
from twenty48.storage.fields import Data, require, whole
from twenty48.storage.kinds import Kind

DRILLS_IN_A_LESSON = 3
CATEGORIES = ("classic-4", "daily")
"""The games that are played on the lessons' board."""
_GOAL = 2048


class Lesson(Enum):
    """A lesson that teaches one habit has the habit's name."""

    CORNER = "corner"
    ROW = "row"
    CHAIN = "chain"
    TIDY = "tidy"
    AHEAD = "ahead"
    ESCAPE = "escape"
    SAFE = "safe"
    FINISH = "2048"
    RECOVER = "recover"
    UNBLOCK = "unblock"
    BEYOND = "4096"


Part = tuple[Lesson, ...]
AFTER_2048: Part = (Lesson.RECOVER, Lesson.UNBLOCK, Lesson.BEYOND)
BASICS: Part = tuple(lesson for lesson in Lesson if lesson not in AFTER_2048)


def part_for(profile: Profile) -> Part:
    """The part of the course that suits the player, by the biggest tile that they have made on 4×4."""
    has_won = any(profile.bests(category).tile >= _GOAL for category in CATEGORIES)
    return AFTER_2048 if has_won else BASICS


class Course(NamedTuple):
    passed: Mapping[Lesson, int] = {}
    """How many of each lesson's drills have been passed. They are taken in order."""
    was_suggested: bool = False
    """Whether the end of a game has pointed to a lesson, which it does only once."""

    def drills_passed(self, lesson: Lesson) -> int:
        return self.passed.get(lesson, 0)

    def is_done(self, lesson: Lesson) -> bool:
        return self.drills_passed(lesson) >= DRILLS_IN_A_LESSON

    def lessons_done(self, part: Part) -> int:
        return sum(map(self.is_done, part))

    def next_lesson(self, part: Part) -> Lesson | None:
        return next((lesson for lesson in part if not self.is_done(lesson)), None)

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        """The first later lesson of the same part that is not done. After the last, a real game is next."""
        part = BASICS if lesson in BASICS else AFTER_2048
        return self.next_lesson(part[part.index(lesson) + 1 :])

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
