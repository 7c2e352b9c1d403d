"""Several processes on one data folder."""

import time
from pathlib import Path

import pytest

from tests.console.player import Player
from twenty48.play.slots import seeded_slot
from twenty48.rules.position import Setup, replay
from twenty48.rules.rulesets import CLASSIC
from twenty48_console.lock import FolderLock


def test_two_terminals_typing_at_once_lose_no_move(player: Player) -> None:
    """This game takes Left 82 times running, so the end is the same in any order of turns."""
    setup = Setup(CLASSIC, 6, 127)
    terminals = [player.play("--size", "6", "--seed", "127") for _window in range(2)]
    for terminal in terminals:
        terminal.move("L" * 40)
    for terminal in terminals:
        terminal.quit()
    assert player.game_in_hand(seeded_slot(setup)).position == replay(setup, "L" * 80)


def test_a_holder_that_is_stuck_is_waited_for_once(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    waits: list[float] = []
    monkeypatch.setattr(time, "sleep", waits.append)
    monkeypatch.setattr(time, "monotonic", lambda: len(waits))
    holder, other = FolderLock(str(tmp_path)), FolderLock(str(tmp_path), patience=5)
    for expected in (5, 10):
        with holder.turn():
            for _move in range(3):
                with other.turn():
                    assert len(waits) == expected
        with other.turn():
            assert len(waits) == expected
