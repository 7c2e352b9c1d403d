"""The data folder, `stats`, `export` and `import`."""

import os
import re
import sys
from pathlib import Path

import pytest

from tests.console.player import PAST_DAY, Player, after
from tests.vectors import CASCADE_LOST, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, quick_daily
from twenty48.daily.calendar import FIRST_DAY
from twenty48.play.modes import board_slot, daily_slot
from twenty48.storage.store import StoreError
from twenty48_console.saves import FileStore, data_folder

SMALL = board_slot("classic-3")


@pytest.fixture
def veteran(tmp_path: Path) -> Player:
    veteran = Player(tmp_path / "veteran")
    veteran.has_played(daily_slot(FIRST_DAY), quick_daily(PAST_DAY))
    veteran.has_played(board_slot("cascade-4"), CASCADE_LOST)
    veteran.has_played(SMALL, GOAL_THEN_LOST, 30)
    return veteran


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have other folders.")
def test_the_data_folder_is_the_platform_s(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("TWENTY48_HOME", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Path(data_folder()) == tmp_path / "twenty48"


def test_a_write_that_fails_leaves_the_old_save_and_nothing_else(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def refuse(*_paths: str) -> None:
        raise OSError

    saves = FileStore(str(tmp_path))
    saves.set("bests", "old")
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(StoreError):
        saves.set("bests", "new")
    assert files_in(tmp_path) == {"bests.json": b"old"}


def test_a_save_that_cannot_be_read_is_not_written_over(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def refuse(*_path: str, **_options: str) -> None:
        raise PermissionError

    saves = FileStore(str(tmp_path))
    saves.set("bests", "old")
    monkeypatch.setattr("twenty48_console.saves.open", refuse, raising=False)
    with pytest.raises(StoreError):
        saves.get("bests")
    with pytest.raises(StoreError):
        saves.set("bests", "new")
    assert files_in(tmp_path) == {"bests.json": b"old"}


def test_stats_prints_records_crowns_and_achievements(veteran: Player) -> None:
    lines = {" ".join(line.split()) for line in veteran.output("stats").splitlines()}
    assert lines >= {
        "Games played 2",
        "Best score 1,324",
        "Cascade 1 6,800 6,800 6,800 64",
        "Daily board 1 1,324 1,324 1,324 128",
        "October 2026: 1",
        "[x] Make a 128 tile 128 / 128",
        "[ ] Finish 7 daily boards 1 / 7",
    }


def test_a_backup_brings_everything_and_a_second_import_adds_nothing(veteran: Player, player: Player) -> None:
    backup = player.folder / "backup.json"
    veteran.output("export", str(backup))
    assert re.search(r"Backup imported\.\s+Games played +2", player.output("import", backup.name))
    saves = files_in(player.saves)
    player.output("import", "-", stdin=veteran.output("export").encode("utf-16"))
    assert files_in(player.saves) == saves
    assert player.output("stats") == veteran.output("stats")
    assert player.game_in_hand(SMALL).position == after(GOAL_THEN_LOST, 30)


def test_a_game_in_hand_is_replaced_only_on_request(veteran: Player, player: Player) -> None:
    player.has_played(SMALL, GOAL_ON_LAST_MOVE, 12)
    backup = veteran.output("export").encode()
    assert re.search("kept: 3×3.*--replace-games", player.output("import", "-", stdin=backup))
    assert player.game_in_hand(SMALL).position == after(GOAL_ON_LAST_MOVE, 12)
    assert "kept" not in player.output("import", "--replace-games", "-", stdin=backup)
    assert player.game_in_hand(SMALL).position == after(GOAL_THEN_LOST, 30)


def test_export_replaces_only_a_file_that_holds_nothing_more(veteran: Player, player: Player) -> None:
    backup, essay = player.folder / "good.json", player.folder / "essay.txt"
    veteran.output("export", str(backup))
    essay.write_text("Not a backup.")
    before = files_in(player.folder)
    for file in before:
        assert "add --force" in player.refusal("export", file)
    assert files_in(player.folder) == before
    terminal = veteran.play("--size", "3")
    terminal.type("ury")
    terminal.quit()
    veteran.output("export", str(backup))
    assert backup.read_text() == veteran.output("export") != before[backup.name].decode()
    player.output("export", "--force", backup.name)
    assert backup.read_text() == player.output("export")


def test_a_bad_backup_changes_nothing(veteran: Player) -> None:
    backup, saves = veteran.output("export").encode(), files_in(veteran.saves)
    assert "cut short" in veteran.refusal("import", "-", stdin=backup[:-40])
    assert "not a Twenty48 backup" in veteran.refusal("import", "-", stdin=b"{}")
    assert "Cannot read missing.json" in veteran.refusal("import", "missing.json")
    assert files_in(veteran.saves) == saves


@pytest.mark.parametrize("command", [["stats"], ["export", "old.json"]], ids=" ".join)
@pytest.mark.parametrize("blocked", ["saves", "saves/bests.cascade-4.json"])
def test_saves_that_cannot_be_read_give_no_partial_answer(
    veteran: Player, command: list[str], blocked: str
) -> None:
    (veteran.folder / "old.json").write_text("a good backup")
    path = veteran.home / blocked
    # Permissions would not stop root, but nobody can read a link to itself.
    path.rename(veteran.home / "elsewhere")
    path.symlink_to(path)
    assert f"Cannot read {path}: " in veteran.refusal(*command)
    assert files_in(veteran.folder) == {"old.json": b"a good backup"}


def test_only_our_own_old_drafts_are_removed(veteran: Player) -> None:
    abandoned = [veteran.saves / "bests.json.twenty48.1.tmp", veteran.folder / "backup.json.twenty48.1.tmp"]
    in_use, not_ours = veteran.saves / "bests.json.twenty48.2.tmp", veteran.folder / "backup.json.1.tmp"
    for path in (*abandoned, not_ours):
        path.write_text("{")
        os.utime(path, (0, 0))
    in_use.write_text("{")
    veteran.output("export", "backup.json")
    assert set(veteran.home.parent.rglob("*.tmp")) == {in_use, not_ours}


def test_a_backup_that_cannot_be_written_or_kept_is_an_error(veteran: Player, player: Player) -> None:
    assert "Cannot write missing/backup.json" in veteran.refusal("export", "missing/backup.json")
    player.home.write_text("a file where the folder should be")
    assert "these were not saved: Games in progress, Records" in player.refusal(
        "import", "-", stdin=veteran.output("export").encode()
    )
