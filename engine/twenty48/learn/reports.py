"""A report tells how well one finished 4×4 game kept each habit. It needs the habits, and not the coach."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twenty48.coach.corner import SMALLEST_ANCHOR, held_corners
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.steps import Steps
from twenty48.errors import Twenty48Error
from twenty48.play.profile import Profile
from twenty48.play.replays import PastGame
from twenty48.rules.position import is_over, start, walk
from twenty48.rules.recording import Recording, decode
from twenty48.rules.timeline import Timeline
from twenty48.storage.fields import Data, require, timestamp, whole, word
from twenty48.storage.kinds import Kind

MOST_REPORTS = 20
_CATEGORIES = ("classic-4", "daily")
_MOSTLY = 0.8


class Report(NamedTuple):
    at: int
    id: str
    score: int
    tile: int
    """The biggest."""
    kept_corner: bool
    """Whether the biggest tile stood in a corner for four moves in five, once it was big enough for one."""
    kept: tuple[int, ...]
    """For each habit of the table, how many moves kept it where another would have broken it."""
    broken: tuple[int, ...]


Reports = tuple[Report, ...]
"""The newest first."""


def write_reports(profile: Profile) -> Steps[None]:
    """Reports on the recent games that have none yet. Each is stored as soon as it is done."""
    for game in reversed(profile.history.recent()):
        # A game that was undone and has ended again has another score.
        known = [(report.id, report.score) for report in profile.read(REPORTS)]
        is_due = game.category in _CATEGORIES and (game.id, game.score) not in known
        if is_due and (report := (yield from _report_if_finished(game))):
            profile.write(REPORTS, _latest([*profile.read(REPORTS), report]))


def _report_if_finished(game: PastGame) -> Steps[Report | None]:
    """A game that was given up counts only if it had reached the goal."""
    try:
        recording = decode(game.code)
        timeline = Timeline(recording)
        yield from timeline.load()
    except Twenty48Error:
        return None  # The replay is damaged, and says so when it is opened.
    if is_over(recording.setup, timeline.last.cells) or game.tile >= recording.setup.goal:
        return (yield from _report(game, recording))
    return None


def _report(game: PastGame, recording: Recording) -> Steps[Report]:
    setup, position = recording.setup, start(recording.setup)
    kept: Counter[Habit] = Counter()
    broken: Counter[Habit] = Counter()
    is_cornered: Counter[bool] = Counter()
    for move, following in zip(recording.moves, walk(setup, position, recording.moves), strict=True):
        choice = Choice(setup.rules, setup.size, position.cells)
        kept.update(choice.kept(move))
        if move in choice.broken:
            broken[choice.broken[move]] += 1
        position = following
        if max(position.cells) >= SMALLEST_ANCHOR:
            is_cornered[bool(held_corners(setup.size, position.cells))] += 1
        yield position.moves / len(recording.moves)
    return Report(
        game.at,
        game.id,
        game.score,
        max(position.cells),
        kept_corner=is_cornered[True] > _MOSTLY * is_cornered.total(),
        kept=tuple(kept[habit] for habit in Habit),
        broken=tuple(broken[habit] for habit in Habit),
    )


def _latest(reports: Iterable[Report]) -> Reports:
    newest_of_each = {report.id: report for report in sorted(reports)}
    return tuple(sorted(newest_of_each.values(), reverse=True)[:MOST_REPORTS])


def _parse_one(data: Data) -> Report:
    require(type(data["kept_corner"]) is bool)
    return Report(
        timestamp(data["at"]),
        word(data["id"]),
        whole(data["score"]),
        whole(data["tile"]),
        data["kept_corner"],
        kept=tuple(whole(data["kept"][habit]) for habit in Habit),
        broken=tuple(whole(data["broken"][habit]) for habit in Habit),
    )


def _one_to_data(report: Report) -> Data:
    kept, broken = (dict(zip(Habit, counts, strict=True)) for counts in (report.kept, report.broken))
    return report._asdict() | {"kept": kept, "broken": broken}


REPORTS: Kind[Reports] = Kind(
    "learn.reports",
    (),
    lambda data: _latest(map(_parse_one, data["games"])),
    lambda reports: {"games": list(map(_one_to_data, reports))},
    lambda ours, theirs: _latest([*ours, *theirs]),
)
