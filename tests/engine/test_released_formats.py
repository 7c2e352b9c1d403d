"""Saves, backups and replays that players already hold. Never change their files: add new ones."""

import json
from datetime import date
from typing import Any

import pytest

from tests.engine.support import CHRISTMAS, Player, copy_of
from tests.vectors import DAILY_PAST_4096, DATA, GAMES, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.backup.merge import read_everything
from twenty48.daily.calendar import day_at
from twenty48.learn.course import COURSE, Lesson
from twenty48.learn.moments import MOMENTS
from twenty48.learn.progress import REPORTS
from twenty48.play import overview
from twenty48.play.events import Command
from twenty48.play.modes import daily_slot, seeded_slot
from twenty48.rules.position import parse_setup, replay
from twenty48.rules.recording import Recording, decode
from twenty48.sandbox.sandbox import Sandbox
from twenty48.settings import Settings
from twenty48.sharing import links
from twenty48.sharing.daily_results import best_result

LINKS = [json.loads(line) for line in (DATA / "links-v1.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(params=["profile", "backup"])
def player(request: pytest.FixtureRequest) -> Player:
    if request.param == "profile":
        return copy_of(json.loads((DATA / "profile-v1.json").read_text("utf-8")))
    player = Player()
    player.restore((DATA / "backup-v1.json").read_bytes())
    return player


def test_version_1_is_sound(player: Player) -> None:
    read_everything(player.profile)
    assert player.troubles == []
    assert player.profile.settings == Settings(scheme="ocean", language="zh-Hant", sound=True, has_moved=True)


def test_version_1_records(player: Player) -> None:
    records = player.records()
    assert records["overall"] == (5, 22188, 2048, 3, 1864, 45)
    assert player.category("classic-3")[:5] == (1, 4124, 4124, 512, [4124])
    assert player.category("cascade-4")[:5] == (1, 6800, 6800, 64, [6800])
    assert player.category("daily")[:5] == (3, 1416, 1137, 128, [600, 1416, 1396])
    assert records["days"] == {date(2026, 10, 26): 600, date(2026, 12, 21): 1416, date(2026, 12, 22): 1396}
    assert [records["measures"][name] for name in ("games", "pumpkin", "present")] == [4, 1, 2]
    assert player.profile.days.crowns().streak(date(2026, 12, 23)) == 2
    assert [game.score for game in records["recent"]] == [6800, 4124, 1396, 1416, 600]
    assert decode(player.profile.replays.best("classic-3").code) == GOAL_THEN_LOST.recording


def test_version_1_long_game_keeps_its_moves_and_its_undos(player: Player) -> None:
    game = player.open("classic-6").game
    assert player.profile.games.recording(game) == Recording(MARATHON.setup, MARATHON.moves[:1100], undos=1)
    player.do(Command.UNDO, Command.UNDO, Command.UNDO)
    assert player.position == replay(MARATHON.setup, MARATHON.moves[:1098])


def test_version_1_daily_board_can_be_finished(player: Player) -> None:
    game = quick_daily("2026-12-25")
    player.open(daily_slot(CHRISTMAS)).move(game.moves[40:])
    assert (player.position.cells, player.profile.days.is_crowned(CHRISTMAS)) == (game.cells, True)


def test_version_1_challenge(player: Player) -> None:
    linked = player.open(seeded_slot(parse_setup("classic-4-1234567"))).game
    assert (linked.position.score, linked.attempt.rival, linked.attempt.hinted) == (40, 5000, True)


@pytest.mark.parametrize("case", LINKS, ids=lambda case: f"{case['game']}, {case['moves']} moves")
def test_version_1_link(case: dict[str, Any]) -> None:
    game = GAMES[case["game"]]
    expected = Recording(game.setup, game.moves[: case["moves"]], case["undos"], case["hinted"])
    assert links.read_replay_link(case["link"]) == expected


def test_version_1_replay_file() -> None:
    assert links.read_replay_file((DATA / "replay-v1.txt").read_bytes()) == DAILY_PAST_4096.recording


@pytest.fixture(params=["profile", "backup"])
def veteran(request: pytest.FixtureRequest) -> Player:
    """The expected values below are what 57506fb showed."""
    if request.param == "profile":
        return copy_of(json.loads((DATA / "profile-v1-57506fb.json").read_text("utf-8")))
    player = Player()
    player.restore((DATA / "backup-v1-57506fb.json").read_bytes())
    return player


def test_version_1_practice_game_opens_in_the_sandbox(player: Player) -> None:
    history = Sandbox(player.session).history
    assert history.first == replay(GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves[:50])
    assert history.position == replay(GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves[:50] + "LDR")


def test_57506fb_records(veteran: Player) -> None:
    records = veteran.records()
    assert records["overall"] == (46, 22188, 2048, 3, 3453, 389)
    assert veteran.category("classic-4")[:5] == (2, 2468, 1392, 256, [2468, 316])
    assert veteran.category("daily")[:5] == (5, 9080, 2543, 1024, [600, 1416, 1396, 224, 9080])
    *figures, scores = veteran.category("classic-5")[:5]
    assert (figures, len(scores), scores[:3], scores[-3:]) == (
        [36, 208, 88, 32],
        30,
        [16, 20, 36],
        [208, 200, 172],
    )
    assert records["measures"] == {
        "tile": 2048,
        "score": 22188,
        "games": 6,
        "dailies": 3,
        "pumpkin": 1,
        "present": 2,
    }
    assert [(game.score, game.at) for game in records["recent"][:2]] == [
        (6800, 1798201424),
        (316, 1798374224),
    ]
    assert (len(records["recent"]), veteran.profile.replays.best("daily").score) == (20, 9080)
    assert veteran.troubles == []


def test_57506fb_ladders(veteran: Player) -> None:
    assert overview.rungs_of(veteran.profile, "classic-5", day_at)[1:] == (10, 20)
    rungs = overview.rungs_of(veteran.profile, "daily", day_at).rungs
    assert [(rung.tile, rung.latest_share) for rung in rungs[::2]] == [(2048, 0), (512, 0.2), (128, 0.6)]
    assert rungs[1].first_made == date(2026, 12, 27)


def test_57506fb_days(veteran: Player) -> None:
    day, result = veteran.profile.days.on(CHRISTMAS), best_result(veteran.profile, CHRISTMAS, CHRISTMAS)
    assert (day.stars, day.best.score, day.best.number, len(day.attempts)) == (2, 9080, 2, 3)
    assert result.cells == (1024, 16, 4, 0, 8, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0)
    assert veteran.open(daily_slot(CHRISTMAS)).game.attempt.number == 3


def test_57506fb_games_in_hand(veteran: Player) -> None:
    assert veteran.games()["board.classic-6"][1] == Recording(MARATHON.setup, MARATHON.moves[:1100], undos=1)
    assert (len(veteran.games()), veteran.open("classic-3").game.attempt.reviewed) == (8, True)


def test_57506fb_learning(veteran: Player) -> None:
    assert veteran.profile.read(COURSE).passed == {Lesson.CORNER: 3, Lesson.ROW: 1}
    assert (len(veteran.profile.read(MOMENTS)), len(veteran.profile.read(REPORTS))) == (1, 3)


def test_57506fb_sandboxes(veteran: Player) -> None:
    sandbox = Sandbox(veteran.session)
    assert sandbox.history.position == ((2048, 4, 2, 0, 8, 4, 0, 0, 8, 2, 0, 2, 8, 4, 2, 0), 3696, 681)
    assert len(sandbox.history.moves) - sandbox.history.cursor == 2
    boards = sandbox.boards().values()
    assert (0, 2, 4096, 8, *[0] * 12) in [board.shown for board in boards]
    assert sum(len(board.moves) for board in boards) == 683 + 1
