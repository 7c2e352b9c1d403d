"""Your progress: a report on the habits of each finished 4×4 game, and the habit to work on next."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twenty48.coach.corner import SMALLEST_ANCHOR, held_corners
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.steps import Steps
from twenty48.errors import Twenty48Error
from twenty48.learn.course import CATEGORIES, COURSE, Lesson
from twenty48.play.profile import Profile
from twenty48.records.replays import PastGame
from twenty48.rules.position import is_over, start, walk
from twenty48.rules.recording import decode
from twenty48.storage.fields import Data, require, timestamp, whole, word
from twenty48.storage.kinds import Kind

MOST_REPORTS = 20
SHOWN_HABITS = (Habit.CORNER, Habit.CHAIN, Habit.ESCAPE, Habit.SAFE)
"""The rows of the table. The other habits are finer points, which even the coach often passes over."""
_MOSTLY = 0.8
_EARLY_TILE = 512
_EARLY_LOSSES = 3


class Report(NamedTuple):
    at: int
    id: str
    score: int
    tile: int
    kept_corner: bool
    """Whether the biggest tile stood in a corner for four moves in five, once it was big enough for one."""
    kept: dict[Habit, int]
    """How many moves kept each habit where another move would have broken it."""
    broken: dict[Habit, int]


Reports = tuple[Report, ...]
"""The newest first."""


def share_kept(reports: Reports, habit: Habit) -> float | None:
    """Of the games for the corner, and of the moves that had the choice for any other habit."""
    if habit is Habit.CORNER:
        return sum(report.kept_corner for report in reports) / len(reports)
    kept = sum(report.kept[habit] for report in reports)
    chances = kept + sum(report.broken[habit] for report in reports)
    return kept / chances if chances else None


def lesson_to_take(reports: Reports) -> Lesson | None:
    """The lesson of the table's weakest row. None if every row is perfect."""
    shares = {habit: share_kept(reports, habit) for habit in SHOWN_HABITS}
    weak = {habit: share for habit, share in shares.items() if share is not None and share < 1}
    return Lesson(min(weak, key=weak.__getitem__)) if weak else None


def suggest_lesson(profile: Profile, game_id: str) -> Lesson | None:
    """The lesson to offer at the end of this game. It is offered once, after the third early loss."""
    course = profile.read(COURSE)
    losses = tuple(report for report in profile.read(REPORTS) if report.tile < _EARLY_TILE)
    if course.was_suggested or len(losses) < _EARLY_LOSSES or all(loss.id != game_id for loss in losses):
        return None
    profile.write(COURSE, course._replace(was_suggested=True))
    # The other habits mean little to a beginner who still loses the corner.
    return lesson_to_take(losses) if all(loss.kept_corner for loss in losses) else Lesson.CORNER


def write_reports(profile: Profile) -> Steps[None]:
    """Reports on the recent games that have none yet. Each is stored as soon as it is done."""
    for game in reversed(profile.replays.recent()):
        # A game that was undone and has ended again has another score.
        known = [(report.id, report.score) for report in profile.read(REPORTS)]
        is_due = game.category in CATEGORIES and (game.id, game.score) not in known
        if is_due and (report := (yield from _report(game))):
            profile.write(REPORTS, _latest([*profile.read(REPORTS), report]))


def _report(game: PastGame) -> Steps[Report | None]:
    """None for a game that was given up short of the goal, or whose replay is damaged."""
    try:
        setup, moves, *_help = decode(game.code)
        positions = [start(setup)]
        for position in walk(setup, positions[0], moves):
            positions.append(position)
            yield 0
    except Twenty48Error:
        return None
    if game.tile < setup.goal and not is_over(setup, positions[-1].cells):
        return None
    kept, broken = Counter(dict.fromkeys(Habit, 0)), Counter(dict.fromkeys(Habit, 0))
    is_cornered: list[bool] = []
    for before, move, after in zip(positions, moves, positions[1:], strict=False):
        choice = Choice(setup.rules, setup.size, before.cells)
        kept.update(choice.kept(move))
        if move in choice.broken:
            broken[choice.broken[move]] += 1
        if max(after.cells) >= SMALLEST_ANCHOR:
            is_cornered.append(bool(held_corners(setup.size, after.cells)))
        yield after.moves / len(moves)
    kept_corner = sum(is_cornered) > _MOSTLY * len(is_cornered)
    return Report(game.at, game.id, game.score, game.tile, kept_corner, dict(kept), dict(broken))


def _latest(reports: Iterable[Report]) -> Reports:
    # The text decides a tie, so that the order of imports cannot.
    in_order = sorted(reports, key=lambda report: (report.at, report.id, str(report)))
    newest_of_each = {report.id: report for report in in_order}
    return tuple(sorted(newest_of_each.values(), reverse=True)[:MOST_REPORTS])


def _parse(data: Data) -> Report:
    require(type(data["kept_corner"]) is bool)
    kept, broken = ({habit: whole(data[name][habit]) for habit in Habit} for name in ("kept", "broken"))
    score, tile = whole(data["score"]), whole(data["tile"])
    return Report(timestamp(data["at"]), word(data["id"]), score, tile, data["kept_corner"], kept, broken)


REPORTS: Kind[Reports] = Kind(
    "learn.reports",
    (),
    lambda data: _latest(map(_parse, data["games"])),
    lambda reports: {"games": [report._asdict() for report in reports]},
    lambda ours, theirs: _latest([*ours, *theirs]),
)
