"""The stored progress through the lessons. Home reads it, so it loads none of the lessons themselves."""

from twenty48.progress.course import DRILLS_IN_A_LESSON, Course, Lesson
from twenty48.saves.fields import Data, require, whole
from twenty48.saves.kinds import Kind


def _parse(data: Data) -> Course:
    require(type(data["suggested"]) is bool)
    counts = {name: min(whole(count), DRILLS_IN_A_LESSON) for name, count in data["passed"].items()}
    return Course({each: counts[each.value] for each in Lesson if counts.get(each.value)}, data["suggested"])


def _to_data(course: Course) -> Data:
    passed = {lesson.value: count for lesson, count in course.passed.items()}
    return {"passed": passed, "suggested": course.was_suggested}


COURSE = Kind("learn.lessons", Course(), _parse, _to_data, Course.merged)
