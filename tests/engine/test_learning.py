"""What Learn keeps: progress through the lessons, your moments, and the reports behind your progress."""

import json

import pytest

from tests.engine.learning import a_game, a_moment
from tests.engine.support import Player, copy_of
from tests.vectors import CASCADE_LOST, GOAL_THEN_LOST, quick_daily
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.steps import finish
from twenty48.learn.course import AFTER_2048, BASICS, COURSE, Course, Lesson
from twenty48.learn.moments import MOMENTS, MOST_MOMENTS, keep_moment, solve_moment, unsolved_moments
from twenty48.learn.progress import (
    MOST_REPORTS,
    REPORTS,
    Report,
    lesson_to_take,
    suggest_lesson,
    write_reports,
)
from twenty48.play.events import Command
from twenty48.rules.position import start, walk
from twenty48.storage.entries import Trouble


def finish_games(player, *seeds):
    for seed in seeds:
        player.begin(a_game(seed)).wander()
        finish(write_reports(player.profile))


def a_report(*, kept_corner=True, **broken):
    counts = {habit: broken.get(habit, 0) for habit in Habit}
    return Report(0, "a", 0, 256, kept_corner, kept=dict.fromkeys(Habit, 10), broken=counts)


def test_the_next_lesson_is_the_first_that_is_not_done():
    course = Course({Lesson.CORNER: 3, Lesson.ROW: 2, Lesson.TIDY: 3})
    assert (course.next_lesson(BASICS), course.lessons_done(BASICS)) == (Lesson.ROW, 2)
    assert course.lesson_after(Lesson.CHAIN) is Lesson.AHEAD
    assert course.lesson_after(Lesson.FINISH) is None
    assert (course.next_lesson(AFTER_2048), course.lessons_done(AFTER_2048)) == (Lesson.RECOVER, 0)


def test_a_backup_brings_the_further_progress_in_each_lesson():
    phone, laptop = Player(), Player(luck=1)
    phone.profile.write(COURSE, Course({Lesson.CORNER: 3, Lesson.ROW: 1}, was_suggested=True))
    laptop.profile.write(COURSE, Course({Lesson.ROW: 2}))
    laptop.restore(phone.export())
    assert laptop.profile.read(COURSE) == Course({Lesson.CORNER: 3, Lesson.ROW: 2}, was_suggested=True)


def test_a_moment_is_judged_the_same_after_a_reload():
    player = Player()
    keep_moment(player.profile, a_moment())
    (kept,) = unsolved_moments(copy_of(player.store.texts).profile)
    assert kept.moment() == a_moment()


def test_only_the_latest_moments_are_kept():
    profile = Player().profile
    for number in range(MOST_MOMENTS + 2):
        keep_moment(profile, a_moment(number))
    boards = [kept.moment().position for kept in unsolved_moments(profile)]
    assert boards == [a_moment(number).position for number in range(MOST_MOMENTS + 1, 1, -1)]


def test_a_solved_moment_comes_back_neither_by_a_review_nor_by_a_backup():
    player = Player()
    keep_moment(player.profile, a_moment())
    backup = player.export()
    solve_moment(player.profile, *unsolved_moments(player.profile))
    keep_moment(player.profile, a_moment())
    player.restore(backup)
    assert unsolved_moments(player.profile) == ()


@pytest.mark.parametrize("solver_imports", [True, False])
def test_solved_wins_over_a_later_review_on_another_device(solver_imports):
    solver, other = Player(), Player(luck=1)
    keep_moment(solver.profile, a_moment())
    solve_moment(solver.profile, *unsolved_moments(solver.profile))
    other.profile.stamp()
    keep_moment(other.profile, a_moment())
    importer, exporter = (solver, other) if solver_imports else (other, solver)
    importer.restore(exporter.export())
    assert [kept.solved for kept in importer.profile.read(MOMENTS)] == [True]


def test_two_devices_agree_on_their_moments_and_reports():
    phone, laptop = Player(), Player(luck=1)
    for number, player in enumerate((phone, laptop)):
        keep_moment(player.profile, a_moment(number))
        finish_games(player, number)
    from_phone, from_laptop = phone.export(), laptop.export()
    phone.restore(from_laptop)
    laptop.restore(from_phone)
    for kind in (MOMENTS, REPORTS):
        assert phone.profile.read(kind) == laptop.profile.read(kind)
        assert len(phone.profile.read(kind)) == 2


@pytest.mark.parametrize(
    "change",
    [
        {"board": "classic-9"},
        {"board": "classic-3"},
        {"code": "123"},
        {"code": "0" * 16},
        {"played": "X"},
        {"costs": {"R": 0}},
        {"costs": dict.fromkeys("LURD", 1)},
        {"solved": 1},
    ],
    ids=str,
)
def test_a_damaged_moment_is_set_aside(change):
    player = Player()
    keep_moment(player.profile, a_moment())
    (stored,) = json.loads(player.store.texts[MOMENTS.key])["moments"]
    player.store.edit(MOMENTS.key, moments=[stored | change])
    assert unsolved_moments(player.profile) == ()
    assert player.troubles == [Trouble.DAMAGED]


def test_a_report_counts_the_moves_that_broke_each_habit():
    player, game = Player(), quick_daily("2026-12-21")
    player.play(game)
    finish(write_reports(player.profile))
    (report,) = copy_of(player.store.texts).profile.read(REPORTS)
    positions = [start(game.setup), *walk(game.setup, start(game.setup), game.moves)]
    choices = [Choice(game.setup.rules, 4, position.cells) for position in positions[:-1]]
    broken = [choice.broken.get(move) for choice, move in zip(choices, game.moves, strict=True)]
    assert report.broken == {habit: broken.count(habit) for habit in Habit}
    assert (report.score, report.tile) == (game.score, max(game.cells))


def test_the_corner_counts_as_kept_only_in_a_game_that_mostly_kept_it():
    player = Player()
    for is_tidy in (True, False):
        player.play(a_game(3, is_tidy))
        player.wander()
    finish(write_reports(player.profile))
    assert [report.kept_corner for report in player.profile.read(REPORTS)] == [False, True]


def test_other_boards_and_games_given_up_get_no_report():
    player = Player()
    player.play(GOAL_THEN_LOST)
    player.play(CASCADE_LOST)
    player.play(a_game(1), 20)
    player.do(Command.NEW_GAME)
    finish(write_reports(player.profile))
    assert len(player.profile.replays.recent()) == 3
    assert player.profile.read(REPORTS) == ()


def test_a_game_that_is_undone_and_ends_again_has_one_report():
    player = Player()
    finish_games(player, 1)
    first = player.position.score
    player.do(*[Command.UNDO] * 3)
    player.wander(order="URDL")
    finish(write_reports(player.profile))
    assert [report.score for report in player.profile.read(REPORTS)] == [player.position.score] != [first]


def test_a_report_is_written_once_and_changes_no_record():
    player = Player()
    player.begin(a_game(1)).wander()
    records = player.records()
    assert list(write_reports(player.profile))
    assert list(write_reports(player.profile)) == []
    assert player.records() == records


def test_only_the_latest_reports_are_kept():
    reports = tuple(a_report()._replace(at=at, id=str(at)) for at in range(MOST_REPORTS + 5))
    assert REPORTS.merge(reports[:10], reports[10:]) == reports[:4:-1]


@pytest.mark.parametrize(
    ("report", "lesson"),
    [
        (a_report(kept_corner=False, chain=9), Lesson.CORNER),
        (a_report(chain=1, escape=4, safe=2, ahead=50), Lesson.ESCAPE),
        (a_report(tidy=6), None),
    ],
)
def test_the_lesson_to_take_is_that_of_the_weakest_row(report, lesson):
    assert lesson_to_take((report,)) is lesson


def test_a_lesson_is_suggested_after_the_third_early_loss_and_never_again():
    player, suggested = Player(), []
    for seed in (1, 2, 3, 4):
        finish_games(player, seed)
        assert max(player.position.cells) < 512
        suggested.append(suggest_lesson(player.profile, player.game.id))
    assert suggested == [None, None, Lesson.CORNER, None]


def test_a_game_that_made_512_brings_no_suggestion():
    profile = Player().profile
    reports = [a_report()._replace(id=name, tile=512 if name == "d" else 256) for name in "abcd"]
    profile.write(REPORTS, REPORTS.merge((), tuple(reports)))
    assert suggest_lesson(profile, "d") is None
