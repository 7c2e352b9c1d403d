"""`twenty48 review`, and what the terminal makes of a hint."""

import json

import pytest

from tests.coach.players import cells_of, lost_corner
from tests.console.player import PAST_DAY, Player
from tests.vectors import GOAL_THEN_LOST, quick_daily
from twenty48.bots import bundled
from twenty48.daily.calendar import FIRST_DAY
from twenty48.play.events import Command
from twenty48.play.modes import board_slot, daily_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.sharing.links import ToReplay, format_link
from twenty48.storage.store import MemoryStore
from twenty48_console.terminal.controller import Controller
from twenty48_console.terminal.high_score import HighScore
from twenty48_console.terminal.keyboard import Key


def test_json_names_the_turning_point_of_moves_or_of_a_link(player: Player) -> None:
    recording, moment = lost_corner()
    printed = player.output("review", "--json", "--seed", str(recording.setup.seed), recording.moves)
    answer = json.loads(printed)
    assert 0 < answer.pop("accuracy") < 1
    assert answer == {"turning_point": {"move": moment.number, "habit": "corner"}}
    assert (
        player.output("review", f"https://example.org/#{format_link(ToReplay(recording))}", "--json")
        == printed
    )


def test_a_game_without_a_slip_has_no_turning_point(player: Player) -> None:
    assert json.loads(player.output("review", "--json", "")) == {"accuracy": 1, "turning_point": None}


def test_the_story_comes_with_the_boards_before_and_after_both_moves(player: Player) -> None:
    recording, moment = lost_corner()
    printed = player.output("review", "--seed", str(recording.setup.seed), recording.moves)
    assert f"at move {moment.number} and never got" in printed
    assert printed.index("Played: ") < printed.index("Best move: ") < printed.index("Accuracy: ")
    assert sum(line.startswith("  ") for line in printed.splitlines()) == 3 * 4


def test_a_bare_link_and_review_take_the_last_game_and_so_does_the_end_screen(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST)
    link = player.output("link", TWENTY48_SITE_URL="https://example.org/").strip()
    assert link == f"https://example.org/#{format_link(ToReplay(GOAL_THEN_LOST.recording))}"
    accuracy = f"Accuracy: {json.loads(player.output('review', '--json'))['accuracy']:.0%}"
    terminal = player.play("--size", "3")
    terminal.wait_for("V Review")
    terminal.type("v")
    assert terminal.wait_for_exit() == 0
    assert accuracy in terminal.words
    assert player.game_in_hand(board_slot("classic-3")).attempt.reviewed


def test_a_review_of_a_game_that_goes_on_asks_first(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST, 20)
    for answer in "ny":
        terminal = player.in_terminal("review")
        terminal.wait_for("You are still playing this game.", "N Cancel")
        terminal.type(f"{answer}\n")
        assert terminal.wait_for_exit() == 0
        is_hinted = player.game_in_hand(board_slot("classic-3")).attempt.hinted
        assert is_hinted == ("Accuracy" in terminal.words) == (answer == "y")


def test_with_no_terminal_to_ask_in_a_game_that_goes_on_is_not_reviewed(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST, 20)
    assert "You are still playing this game." in player.refusal("review", "--json")
    assert not player.game_in_hand(board_slot("classic-3")).attempt.hinted


def test_a_daily_attempt_has_no_review(player: Player) -> None:
    player.has_played(daily_slot(FIRST_DAY), quick_daily(PAST_DAY), 5)
    assert "The coach is off during a daily board." in player.refusal("review")


def test_a_bad_move_is_refused_by_its_number(player: Player) -> None:
    assert "Move 2 is “X”" in player.refusal("review", "--seed", "20261225", "LX")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (". . . . / . . . . / 4 4 2 . / 256 64 16 .", "keeps_corner"),
        ("512 256 64 8 / 16 32 128 64 / 32 64 32 8 / 64 32 128 .", "avoids_end"),
        ("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / . . . .", None),
    ],
)
def test_hint_gives_only_its_four_reason_names(player: Player, picture: str, reason: str | None) -> None:
    answer = json.loads(player.output("hint", ",".join(map(str, cells_of(picture)))))
    assert list(answer) == ["move", "ratings", "reason"]
    assert answer["reason"] == reason


@pytest.mark.parametrize("weights", [b"not weights", None], ids=["damaged", "missing"])
def test_a_hint_with_bad_weights_gives_a_message_and_no_mark(weights, tmp_path, monkeypatch) -> None:
    if weights:
        (tmp_path / "weights").mkdir()
        (tmp_path / "weights" / "classic-3.bin").write_bytes(weights)
    monkeypatch.setattr(bundled, "files", lambda _package: tmp_path)
    bundled.coach_for.cache_clear()
    session = Session(Host(MemoryStore(), clock=lambda: 0, random=lambda: 1, report=print))
    play = session.open(board_slot("classic-3"))
    controller = Controller(play, HighScore(None, print), [])
    controller.press(Command.HINT)
    controller.press(Key.YES)
    assert "The coach could not be loaded." in str(controller.scene())
    assert not (play.game.attempt.hinted or controller.has_quit)
