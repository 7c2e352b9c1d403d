"""Several processes on one data folder."""

from pathlib import Path

import pytest
from filelock import FileLock

from tests.console.player import Player
from twenty48.play.modes import seeded_slot
from twenty48.rules.position import Setup, replay
from twenty48.rules.rulesets import CLASSIC
from twenty48_console.saves import SavesLock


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
    timeouts, acquire = [], FileLock.acquire

    def note_and_try(lock, timeout, **options):
        timeouts.append(timeout)
        return acquire(lock, 0, **options)

    monkeypatch.setenv("TWENTY48_HOME", str(tmp_path))
    holder, other = FileLock(tmp_path / "lock"), SavesLock(timeout=5)
    monkeypatch.setattr(FileLock, "acquire", note_and_try)
    for is_held in (True, True, False, True):
        if is_held:
            acquire(holder)
        with other:
            holder.release()
    assert timeouts == [5, 0, 0, 5]
