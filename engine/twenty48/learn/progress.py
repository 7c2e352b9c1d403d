"""Your progress: the last ten games beside the ten before, and what to work on next."""

from typing import NamedTuple

from twenty48.coach.habits import Habit
from twenty48.learn.course import COURSE, Lesson
from twenty48.learn.drills import FAULTS, lesson_of
from twenty48.learn.reports import MOST_REPORTS, REPORTS, Reports
from twenty48.play.profile import Profile

GAMES_IN_A_STRETCH = MOST_REPORTS // 2
_STEADY_CORNER = 0.7
"""A player who keeps the corner in this share of games is ready for the other habits."""
_FAULTS_WORTH_MENDING = 3
"""In an average game."""
_EARLY_TILE = 512
_EARLY_LOSSES = 3


class Stretch(NamedTuple):
    """Some games in a row."""

    reports: Reports

    @property
    def biggest_tile(self) -> int:
        return max(report.tile for report in self.reports)

    @property
    def corners_kept(self) -> int:
        return sum(report.kept_corner for report in self.reports)

    def times_broken(self, habit: Habit) -> int:
        return sum(report.broken[list(Habit).index(habit)] for report in self.reports)

    def share_kept(self, habit: Habit) -> float | None:
        """Of the moves at which the habit could be kept or broken. None if there was no such move."""
        kept = sum(report.kept[list(Habit).index(habit)] for report in self.reports)
        chances = kept + self.times_broken(habit)
        return kept / chances if chances else None

    @property
    def habit_to_work_on(self) -> Habit:
        """The corner comes first, then the commonest fault, and then the finer point that is kept least."""
        if self.corners_kept < _STEADY_CORNER * len(self.reports):
            return Habit.CORNER
        fault = max(FAULTS, key=self.times_broken)
        if self.times_broken(fault) >= _FAULTS_WORTH_MENDING * len(self.reports):
            return fault
        shares = {habit: self.share_kept(habit) for habit in Habit if habit not in FAULTS}
        return min(shares, key=lambda habit: 1.0 if (share := shares[habit]) is None else share)


def stretches(profile: Profile) -> tuple[Stretch, ...]:
    """The latest games, and those before them. Either is left out while it has no game."""
    reports = profile.read(REPORTS)
    parts = (reports[:GAMES_IN_A_STRETCH], reports[GAMES_IN_A_STRETCH:])
    return tuple(Stretch(part) for part in parts if part)


def suggest_lesson(profile: Profile, game_id: str) -> Lesson | None:
    """The lesson to offer at the end of this game. It is offered once, after the third early loss."""
    course = profile.read(COURSE)
    losses = tuple(report for report in profile.read(REPORTS) if report.tile < _EARLY_TILE)
    if course.was_suggested or len(losses) < _EARLY_LOSSES or all(loss.id != game_id for loss in losses):
        return None
    profile.write(COURSE, course._replace(was_suggested=True))
    return lesson_of(Stretch(losses).habit_to_work_on)
