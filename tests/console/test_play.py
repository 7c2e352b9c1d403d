"""The game as a player meets it, in a real pseudo-terminal."""

import re
from datetime import UTC, datetime

import pytest
from filelock import FileLock

from tests.console.player import PAST_DAY, Player, after, setup_options
from tests.vectors import (
    CASCADE_WON,
    DAILY_PAST_4096,
    GOAL_ON_LAST_MOVE,
    GOAL_THEN_LOST,
    MARATHON,
    quick_daily,
)
from twenty48.play.modes import board_slot, seeded_slot
from twenty48.rules.position import Setup, replay
from twenty48.rules.rulesets import CLASSIC

SEED_ONE = Setup(CLASSIC, 4, 1)


def test_a_cascade_win_stops_play_until_a_restart(player: Player) -> None:
    terminal = player.play(*setup_options(CASCADE_WON))
    terminal.move(CASCADE_WON.moves)
    terminal.wait_for("You made 2048!", "Biggest tile 2048 R New game V Review Q Save and quit")
    assert "Keep going" not in terminal.words
    terminal.type("wasdu?")
    terminal.quit()

    terminal = player.play(*setup_options(CASCADE_WON))
    terminal.wait_for("You made 2048!", "Biggest tile 2048")
    assert terminal.cells(4) == CASCADE_WON.cells
    assert (terminal.figure("Score"), terminal.figure("Undos left")) == (CASCADE_WON.score, 3)
    terminal.type("r")
    terminal.wait_for_position(after(CASCADE_WON, 0))
    assert terminal.figure("High score") == CASCADE_WON.score
    assert list(player.folder.iterdir()) == []


def test_a_first_game_is_classic_4_and_resumes_after_quitting(player: Player) -> None:
    terminal = player.play()
    terminal.wait_for("4×4", "Score 0", "High score 0", "Undos left 3", "WASD", "HJKL", "Q Save and quit")
    terminal.quit()
    game = player.game_in_hand(board_slot("classic-4"))
    assert game.position.moves == 0

    terminal = player.play()
    terminal.wait_for_position(game.position)
    terminal.move("LDRU" * 3)
    terminal.quit()
    assert terminal.is_restored
    played = player.game_in_hand(board_slot("classic-4"))
    assert played.id == game.id
    assert played.position.moves > 0
    player.play().wait_for_position(played.position)


@pytest.mark.parametrize(
    "keys",
    ["awds", "AWDS", "hklj", "фцвы", "\x1bOD\x1bOA\x1bOC\x1bOB", "\x1b[D\x1b[A\x1b[C\x1b[B"],
    ids=["wasd", "caps lock", "hjkl", "russian", "arrows", "arrows in normal mode"],
)
def test_every_set_of_keys_moves(player: Player, keys: str) -> None:
    terminal = player.play("--seed", "1")
    terminal.type(keys)
    terminal.wait_for_position(replay(SEED_ONE, "LURD"))


def test_keys_with_ctrl_or_alt_and_unknown_sequences_do_nothing(player: Player) -> None:
    terminal = player.play("--seed", "1")
    terminal.type("a" + "\x1bd" + "\x1b[1;5A" + "\x1b[99;9R" + "\x1b[[D" + "\x17" + "wds")
    terminal.wait_for_position(replay(SEED_ONE, "LURD"))


@pytest.mark.parametrize(
    "keys", ["\x1b\x1b[D", "\x1bO2R", "\x1bO2Q"], ids=["Alt+Left", "Shift+F3", "Shift+F2"]
)
def test_the_last_letter_of_a_sequence_is_no_key(player: Player, keys: str) -> None:
    terminal = player.play("--seed", "1")
    terminal.type("a" + keys + "wds")
    terminal.quit()
    assert player.game_in_hand(seeded_slot(SEED_ONE)).history.moves == "LURD"


def test_there_are_three_undos(player: Player) -> None:
    terminal = player.play(*setup_options(GOAL_THEN_LOST))
    terminal.move(GOAL_THEN_LOST.moves[:20])
    terminal.type("uz\x7fu")
    terminal.wait_for("No undos left", "Undos left 0")
    terminal.wait_for_position(after(GOAL_THEN_LOST, 17))


def test_restart_asks_before_giving_up_ten_moves(player: Player) -> None:
    game = GOAL_THEN_LOST
    terminal = player.play(*setup_options(game))
    terminal.move(game.moves[:9])
    terminal.wait_for_position(after(game, 9))
    terminal.type("r")
    terminal.wait_for_position(after(game, 0))

    terminal.move(game.moves[:10])
    terminal.type("rrwasd")
    terminal.wait_for("Give up this game? Linked game · 3×3 · Score 60", "Y New game N Cancel")
    terminal.type("n")
    terminal.move(game.moves[10])
    terminal.wait_for_position(after(game, 11))
    terminal.type("ry")
    terminal.wait_for_position(after(game, 0))


@pytest.mark.parametrize("enter", ["\r", "\x1bOM"], ids=["main", "keypad"])
def test_enter_answers_yes(player: Player, enter: str) -> None:
    terminal = player.play("--seed", "1")
    terminal.type("?" + enter)
    terminal.wait_for("With hints")


def test_classic_goes_on_after_the_goal_and_undo_takes_back_the_end(player: Player) -> None:
    game, goal_move = GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[512]
    player.has_played(board_slot("classic-3"), game, goal_move - 1)
    terminal = player.play("--size", "3")
    terminal.move(game.moves[goal_move - 1])
    terminal.wait_for("You made 512! Keep going", "Achievement: Make a 512 tile")
    terminal.move(game.moves[goal_move:])
    terminal.wait_for(
        "No more moves A new best score! · No undo Score 4,124 · High score 4,124 · Biggest tile 512",
        "New game U Z Undo V Review Q",
    )
    assert "You made" not in terminal.words
    terminal.type("u")
    terminal.wait_until(lambda: "No more moves" not in terminal.words)
    terminal.wait_for_position(after(game, len(game.moves) - 1))


def test_a_last_move_that_makes_the_goal_is_told_as_both(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_ON_LAST_MOVE, -1)
    terminal = player.play("--size", "3")
    terminal.move(GOAL_ON_LAST_MOVE.moves[-1])
    terminal.wait_for("No more moves You made 512!")


def test_a_finished_daily_earns_a_crown_without_the_coach(player: Player) -> None:
    terminal = player.play("--daily", PAST_DAY)
    terminal.type("?")
    terminal.wait_for(PAST_DAY, "The coach is off during a daily board.")
    terminal.move(quick_daily(PAST_DAY).moves)
    terminal.wait_for("No more moves", "You earned a crown!", "☆☆☆ Next star: make 512")
    terminal.quit()
    assert "October 2026: 1\n" in player.output("stats")


def test_quitting_prints_the_text_that_shares_a_daily_result(player: Player) -> None:
    player.has_played(seeded_slot(quick_daily(PAST_DAY).setup), quick_daily(PAST_DAY))
    terminal = player.play("--daily", PAST_DAY, "--site-url", "https://example.org/game")
    terminal.wait_for("Quit to get the text to share.")
    terminal.type("r")
    terminal.quit()
    printed = terminal.output.decode()
    assert "I scored 1,324 on the Twenty48 daily board of October 1, 2026.\r\n☆☆☆ · Streak: " in printed
    assert len(re.findall(r"^[🟦🟩🟨🟧]{4}\r$", printed, re.MULTILINE)) == 4
    assert "Can you beat it? https://example.org/game/#daily=2026-10-01&beat=1324\r\n" in printed


def test_without_a_site_the_text_to_share_has_no_link(player: Player) -> None:
    player.has_played(seeded_slot(quick_daily(PAST_DAY).setup), quick_daily(PAST_DAY))
    terminal = player.play("--daily", PAST_DAY)
    terminal.quit()
    assert terminal.output.endswith(b"Can you beat it?\r\n")


def test_the_first_screen_of_a_new_game_is_the_game_that_is_saved(player: Player) -> None:
    with FileLock(player.home / "lock"):
        terminal = player.play()
        terminal.wait_for("Save and quit")
        assert not player.saves.exists()
        first_screen = terminal.text
    terminal.quit()
    again = player.play()
    again.wait_for("Save and quit")
    assert again.text == first_screen


def test_daily_without_a_date_is_today_in_utc(player: Player) -> None:
    began = datetime.now(UTC).date()
    terminal = player.play("--daily", TZ="Pacific/Kiritimati")
    terminal.wait_for("Daily board", "Save and quit")
    assert any(str(day) in terminal.words for day in (began, datetime.now(UTC).date()))


def test_a_hint_warns_first_and_then_stops_the_high_score(player: Player) -> None:
    game = DAILY_PAST_4096
    player.has_played(board_slot("classic-4"), game, 30)
    terminal = player.play()
    terminal.type("?")
    terminal.wait_for("You keep all that you have earned so far.", "Y Hint N Cancel")
    terminal.type("n")
    terminal.move(game.moves[30:40])
    terminal.type("?y")
    terminal.wait_for("Best move:", "With hints")
    terminal.move(game.moves[40:60])
    terminal.wait_for_position(after(game, 60))
    terminal.wait_until(lambda: "Best move:" not in terminal.words)
    assert terminal.figure("High score") == after(game, 40).score
    terminal.type("?")
    terminal.wait_for("Best move:")


def test_two_terminals_follow_each_other(player: Player) -> None:
    first, second = (player.play(*setup_options(MARATHON)) for _window in range(2))
    first.move(MARATHON.moves[:5])
    second.wait_for_position(after(MARATHON, 5))
    second.move(MARATHON.moves[5:10])
    first.wait_for_position(after(MARATHON, 10))


def test_a_game_that_cannot_save_plays_and_says_so(player: Player) -> None:
    player.home.write_text("a file where the folder should be")
    terminal = player.play("--seed", "1")
    terminal.wait_for("The game cannot save here")
    terminal.move("LURD")
    terminal.wait_for_position(replay(SEED_ONE, "LURD"))
    terminal.quit()
    assert terminal.output.count(b"twenty48: The game cannot save here") == 1


def test_a_damaged_save_is_set_aside_and_the_record_survives(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST, 50)
    (player.saves / "game.board.classic-3.json").write_bytes(b'{"v":1,\xff')
    terminal = player.play("--size", "3")
    terminal.wait_for("Part of your save was damaged", f"High score {after(GOAL_THEN_LOST, 50).score}")
    assert (player.saves / "damaged.game.board.classic-3.json").exists()
