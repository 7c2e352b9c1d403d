"""What reaches the terminal game besides its keys: pasted text, the mouse, and control keys."""

import signal
import time

import pytest

from tests.console.player import Player, after, setup_options
from tests.vectors import GOAL_THEN_LOST as GAME

MARK_PASTES, STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
PLAYED = 32


def game_under_way(player: Player, **variables: str):
    terminal = player.play(*setup_options(GAME), **variables)
    terminal.move(GAME.moves[:PLAYED])
    terminal.wait_for_position(after(GAME, PLAYED))
    return terminal


def assert_plays_on(terminal) -> None:
    terminal.move(GAME.moves[PLAYED : PLAYED + 8])
    terminal.wait_for_position(after(GAME, PLAYED + 8))


@pytest.mark.parametrize(
    "pasted",
    [
        "\x1b[200~ry\nwasd q \x1b[A\x1bOB журнал\x1b\x1b[201~",
        f"\x1b[200~{'wasd' * 3000}\x1b[201~",
        "for\n",
        "very",
    ],
    ids=["marked", "marked and long", "unmarked with a newline", "unmarked with a y"],
)
def test_pasted_text_changes_nothing(player, pasted):
    terminal = game_under_way(player)
    terminal.type(pasted)
    assert_plays_on(terminal)


def test_a_stray_letter_does_not_block_a_later_key(player):
    terminal = game_under_way(player)
    terminal.type("x")
    assert_plays_on(terminal)
    time.sleep(0.3)  # A finger's next key comes a moment later.
    terminal.type("u")
    terminal.wait_for_position(after(GAME, PLAYED + 7))


def test_pastes_are_marked_only_while_the_game_runs(player):
    terminal = game_under_way(player)
    assert (terminal.output.count(MARK_PASTES), terminal.output.count(STOP_MARKING_PASTES)) == (1, 0)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.wait_until(lambda: terminal.output.count(MARK_PASTES) == 2)
    terminal.quit()
    assert terminal.output.rfind(STOP_MARKING_PASTES) > terminal.output.rfind(MARK_PASTES)


@pytest.mark.parametrize("kind", ["xterm-256color", "screen"])
def test_the_wheel_makes_no_move(player, kind):
    terminal = game_under_way(player, TERM=kind)
    # A terminal that has been asked for the mouse sends these reports in place of arrow keys.
    assert b"1000h" in terminal.output
    terminal.type("\x1b[<64;10;5M\x1b[<65;10;5M\x1b[Mary\x1b[M`wd")
    assert_plays_on(terminal)
    terminal.quit()
    assert b"1000l" in terminal.output


def test_ctrl_s_does_not_freeze_the_screen(player):
    terminal = game_under_way(player)
    terminal.type("\x13")
    assert_plays_on(terminal)


def test_ctrl_l_repaints(player):
    terminal = game_under_way(player)
    terminal.screen.erase_in_display(2)
    terminal.type("\x0c")
    terminal.wait_for_position(after(GAME, PLAYED))
