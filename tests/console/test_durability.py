"""What is flushed to the disk, and when."""

import errno
import os
from pathlib import Path

import pytest

from tests.console.player import PAST_DAY, Player
from tests.vectors import GOAL_THEN_LOST, quick_daily
from twenty48.daily.calendar import FIRST_DAY
from twenty48.play.modes import board_slot, daily_slot
from twenty48.storage.store import StoreError
from twenty48_console.cli import main
from twenty48_console.saves import FileStore


@pytest.fixture
def flushed(monkeypatch: pytest.MonkeyPatch) -> list[int]:
    """The inode of each file that is flushed. A rename keeps it."""
    inodes: list[int] = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: inodes.append(os.fstat(descriptor).st_ino))
    return inodes


def test_every_entry_is_on_the_disk_before_it_takes_its_name(
    player: Player, flushed: list[int], monkeypatch: pytest.MonkeyPatch
) -> None:
    was_flushed, replace = [], os.replace

    def check_and_replace(draft: str, path: str) -> None:
        was_flushed.append(flushed[-1:] == [os.stat(draft).st_ino])
        flushed.clear()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", check_and_replace)
    player.has_played(daily_slot(FIRST_DAY), quick_daily(PAST_DAY))
    assert set(was_flushed) == {True}


def test_the_renames_are_on_the_disk_before_an_entry_is_deleted(tmp_path: Path, flushed: list[int]) -> None:
    store = FileStore(str(tmp_path))
    store.set("old", "{}")
    store.delete("old")
    assert flushed[-1] == tmp_path.stat().st_ino


def test_a_backup_and_all_that_it_brings_are_flushed(
    player: Player, tmp_path: Path, flushed: list[int], monkeypatch: pytest.MonkeyPatch
) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST, 30)
    flushed.clear()
    backup, new_home = tmp_path / "backup.json", tmp_path / "new"
    for name in ("LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "en")
    for home, command in ((player.home, "export"), (new_home, "import")):
        monkeypatch.setenv("TWENTY48_HOME", str(home))
        assert main([command, str(backup)]) == 0
    assert (new_home / "saves" / "game.board.classic-3.json").exists()
    assert {file.stat().st_ino for file in (backup, *new_home.glob("saves/*"))} <= set(flushed)


def test_a_failing_disk_keeps_the_old_entry_and_one_that_cannot_flush_takes_the_new(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def refuse(_descriptor: int) -> None:
        raise OSError(cause, os.strerror(cause))

    store = FileStore(str(tmp_path))
    monkeypatch.setattr(os, "fsync", refuse)
    cause = errno.EINVAL
    store.set("crowns", "old")
    cause = errno.EIO
    with pytest.raises(StoreError):
        store.set("crowns", "new")
    assert store.get("crowns") == "old"
