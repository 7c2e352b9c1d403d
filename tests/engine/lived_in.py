"""A profile with at least one entry of every kind, made by playing."""

from functools import cache

from tests.engine.learning import a_moment
from tests.engine.support import Player, copy_of
from tests.vectors import CASCADE_LOST, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.coach.steps import finish
from twenty48.lab.saved import STEPS_PASSED, SavedBot, save_bot
from twenty48.learn.course import COURSE, Course, Lesson
from twenty48.learn.moments import keep_moment
from twenty48.learn.progress import write_reports
from twenty48.play.events import Command
from twenty48.rules.position import parse_setup
from twenty48.rules.rulesets import CLASSIC
from twenty48.sandbox.sandbox import Sandbox


def lived_in() -> Player:
    return copy_of(_texts())


@cache
def _texts() -> dict[str, str]:
    player = Player(luck=7)
    player.profile.change_settings(scheme="ocean", language="zh-Hant", sound=True)
    player.crown("2026-10-26", "2026-12-21", "2026-12-22")
    player.play(quick_daily("2026-12-25"), 40)
    player.play(GOAL_THEN_LOST)
    player.session.note_review(GOAL_THEN_LOST.setup)
    player.play(CASCADE_LOST)
    player.do(Command.NEW_GAME)
    player.challenge(parse_setup("classic-4-1234567"), 5000)
    player.wander(12)
    player.take_hint()
    Sandbox(player.session).edit((2048, *[0] * 15), CLASSIC)
    player.profile.write(COURSE, Course({Lesson.CORNER: 3, Lesson.ROW: 1}))
    keep_moment(player.profile, a_moment())
    save_bot(player.profile, SavedBot("первый", "def choose(cells, legal):\n    return legal[0]  # “é”\n", 1))
    player.profile.write(STEPS_PASSED, frozenset({1, 2}))
    finish(write_reports(player.profile))
    player.play(MARATHON, 1101)
    player.now += 45
    player.do(Command.UNDO)
    return player.store.texts
