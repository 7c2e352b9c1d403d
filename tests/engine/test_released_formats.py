"""Saves, backups and replays that players already hold. Never change their files: add new ones."""

import json
from datetime import date
from typing import Any

import pytest

from tests.engine.support import CHRISTMAS, Player, copy_of
from tests.vectors import DAILY_PAST_4096, DATA, GAMES, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.backup.parts import read_every_part
from twenty48.play import overview
from twenty48.play.events import Command
from twenty48.play.slots import daily_slot, seeded_slot
from twenty48.rules.position import parse_setup, replay
from twenty48.rules.recording import Recording, decode
from twenty48.settings import Settings
from twenty48.sharing import replay_files

LINKS = [json.loads(line) for line in (DATA / "links-v1.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(params=["profile", "backup"])
def player(request: pytest.FixtureRequest) -> Player:
    if request.param == "profile":
        return copy_of(json.loads((DATA / "profile-v1.json").read_text("utf-8")))
    player = Player()
    player.restore((DATA / "backup-v1.json").read_bytes())
    return player


def test_version_1_is_sound(player: Player) -> None:
    read_every_part(player.profile)
    assert player.troubles == []
    assert player.profile.settings == Settings(scheme="ocean", language="zh-Hant", sound=True, has_moved=True)


def test_version_1_records(player: Player) -> None:
    records = player.records()
    assert records["overall"] == (5, 22188, 2048, 3, 1864, 45)
    assert player.category("classic-3") == (1, 4124, 4124, 512, [4124])
    assert player.category("cascade-4") == (1, 6800, 6800, 64, [6800])
    assert player.category("daily") == (3, 1416, 1137, 128, [600, 1416, 1396])
    assert records["days"] == {date(2026, 10, 26): 600, date(2026, 12, 21): 1416, date(2026, 12, 22): 1396}
    assert [records["measures"][name] for name in ("games", "pumpkin", "present")] == [4, 1, 2]
    assert overview.streak(player.profile, date(2026, 12, 23)) == 2
    assert [game.score for game in records["recent"]] == [6800, 4124, 1396, 1416, 600]
    assert decode(player.profile.history.best("classic-3").code) == GOAL_THEN_LOST.recording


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
    assert replay_files.read_replay_link(case["link"]) == expected


def test_version_1_replay_file() -> None:
    assert replay_files.read_replay_file((DATA / "replay-v1.txt").read_bytes()) == DAILY_PAST_4096.recording
