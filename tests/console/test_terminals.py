"""Windows of any size, terminals of any kind, and every way of being stopped."""

import signal

import pytest

from tests.console.player import Player, after, setup_options
from tests.vectors import GOAL_THEN_LOST as GAME
from twenty48.play.modes import board_slot, seeded_slot


def test_a_small_window_gets_a_message_and_then_the_game_again(player: Player) -> None:
    terminal = player.play(*setup_options(GAME))
    terminal.move(GAME.moves[:20])
    terminal.wait_for_position(after(GAME, 20))
    terminal.resize(20, 8)
    terminal.wait_for("The window is too small.")
    for window in ((30, 18), (120, 40)):
        terminal.resize(*window)
        terminal.screen.erase_in_display(2)
        terminal.wait_for_position(after(GAME, 20))
    terminal.move(GAME.moves[20:30])
    terminal.wait_for_position(after(GAME, 30))


def test_no_move_is_made_blind_but_q_still_quits(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GAME, 5)
    terminal = player.play("--size", "3", window=(3, 2))
    terminal.move("LURD")
    terminal.quit()
    assert player.game_in_hand(board_slot("classic-3")).position == after(GAME, 5)


@pytest.mark.parametrize("is_controlling", [True, False], ids=["with SIGHUP", "with no signal"])
def test_a_hang_up_saves_and_ends(player: Player, is_controlling: bool) -> None:
    terminal = player.play(*setup_options(GAME), is_controlling=is_controlling)
    terminal.move(GAME.moves[:20])
    terminal.wait_for_position(after(GAME, 20))
    terminal.hang_up()
    # The closed terminal may be noticed just before its signal arrives.
    assert terminal.wait_for_exit() in (0, 128 + signal.SIGHUP)
    player.play(*setup_options(GAME)).wait_for_position(after(GAME, 20))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_and_kill_save_and_restore_the_terminal(player: Player, stop: signal.Signals) -> None:
    terminal = player.play(*setup_options(GAME))
    terminal.move(GAME.moves[:20])
    terminal.wait_for_position(after(GAME, 20))
    assert not terminal.is_restored
    if stop is signal.SIGINT:
        terminal.type("\x03")
    else:
        terminal.process.terminate()
    assert terminal.wait_for_exit() == 128 + stop
    assert terminal.is_restored
    assert b"Traceback" not in terminal.output
    assert player.game_in_hand(seeded_slot(GAME.setup)).position == after(GAME, 20)


@pytest.mark.parametrize(
    ("variables", "is_coloured"),
    [
        ({}, True),
        ({"NO_COLOR": ""}, True),
        ({"TERM": "linux"}, True),
        ({"NO_COLOR": "1"}, False),
        ({"TERM": "vt100"}, False),
    ],
    ids=str,
)
def test_each_tile_has_its_colour_where_colour_is_wanted(
    player: Player, variables: dict[str, str], is_coloured: bool
) -> None:
    player.has_played(board_slot("classic-3"), GAME, 40)
    terminal = player.play("--size", "3", **variables)
    terminal.wait_for_position(after(GAME, 40))
    letters = [letter for row in terminal.screen.buffer.values() for letter in row.values()]
    grounds = {letter.bg for letter in letters if letter.data.isdigit()} - {"default"}
    assert len(grounds) == (len(set(after(GAME, 40).cells) - {0}) if is_coloured else 0)
    assert any(letter.fg != "default" for letter in letters) == is_coloured


@pytest.mark.parametrize(("kind", "language"), [("vt100", "en"), ("xterm-256color", "zh")])
def test_an_ascii_terminal_gets_only_ascii(player: Player, kind: str, language: str) -> None:
    terminal = player.play(*setup_options(GAME), "--lang", language, TERM=kind, LC_ALL="C")
    terminal.wait_for("3x3", "<^v>")
    terminal.move(GAME.moves[:10])
    terminal.wait_for_position(after(GAME, 10))
    assert terminal.output.isascii()


def test_with_no_terminal_it_points_to_replay(player: Player) -> None:
    assert "twenty48 replay" in player.refusal("play")


def test_a_terminal_that_the_system_does_not_know_is_taken_for_an_xterm(player: Player) -> None:
    terminal = player.play(*setup_options(GAME), TERM="xterm-not-yet-invented")
    terminal.move(GAME.moves[:5])
    terminal.wait_for_position(after(GAME, 5))


@pytest.mark.parametrize("kind", ["dumb", ""])
def test_a_terminal_that_cannot_draw_is_told_the_same(player: Player, kind: str) -> None:
    terminal = player.play(TERM=kind, window=(120, 24))
    assert terminal.wait_for_exit() == 2
    assert "twenty48 replay" in terminal.words
    assert len(terminal.output.splitlines()) == 1
