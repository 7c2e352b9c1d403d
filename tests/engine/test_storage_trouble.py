"""Damaged entries, other versions, and a store that is full or blocked."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from tests.engine.lived_in import lived_in
from tests.engine.support import CHRISTMAS, FaultyStore, Player, copy_of
from tests.vectors import GOAL_THEN_LOST, MARATHON
from twenty48 import Twenty48Error
from twenty48.backup.merge import read_everything
from twenty48.play.events import Command
from twenty48.play.modes import daily_slot
from twenty48.sandbox.sandbox import Sandbox
from twenty48.storage import entries
from twenty48.storage.entries import Trouble
from twenty48.storage.fields import Data
from twenty48.storage.store import MemoryStore, StoreError


def test_damaged_entry_is_set_aside_reported_once_and_costs_only_itself() -> None:
    sound = lived_in().store.texts
    for key, text in sound.items():
        player = copy_of(sound | {key: text[:-5]})
        read_everything(player.profile)
        player.reload()
        read_everything(player.profile)
        assert player.troubles == [Trouble.DAMAGED], key
        expected = sound | {f"damaged.{key}": text[:-5]}
        if key not in ("format", "crowns"):
            del expected[key]
        assert player.store.texts == expected, key


@pytest.mark.parametrize(
    "changes",
    [
        {"setup": "classic-5-66"},
        {"checkpoint": {"cells": [3] * 36, "score": 0, "moves": 1100}},
        {"checkpoint": {"cells": [2] * 35, "score": 0, "moves": 1100}},
        {"tail": "LLLL"},
        {"chunks": 3},
        {"attempt": {}},
        {"id": "../x"},
        {"v": 0},
        {"v": "1"},
    ],
    ids=str,
)
def test_broken_game_in_hand_makes_way_for_a_new_one_and_leaves_the_records(changes: Data) -> None:
    player = lived_in()
    before = player.records()["pages"]
    player.store.edit("game.board.classic-6", **changes)
    assert player.open("classic-6").position.moves == 0
    assert (player.troubles, player.records()["pages"]) == ([Trouble.DAMAGED], before)


def test_playing_on_from_the_largest_numbers_damages_nothing() -> None:
    texts = lived_in().store.texts
    numbers = re.compile(r'("(?:score|milliseconds|elapsed|order|at|played_at)":)\d+')
    player = copy_of({key: numbers.sub(rf"\g<1>{2**63 - 1}", text) for key, text in texts.items()})
    player.open(daily_slot(CHRISTMAS)).wander()
    player.reload()
    read_everything(player.profile)
    assert (player.troubles, player.category("daily").games) == ([], 4)
    assert datetime.fromtimestamp(player.profile.replays.best("classic-3").at, UTC).year > 2026


def test_changed_chunk_costs_the_replay_but_not_the_game() -> None:
    player = lived_in().open("classic-6")
    first, second = player.profile.entries.keys("moves.")
    player.store.edit(first, moves=json.loads(player.store.texts[second])["moves"])
    assert player.profile.games.recording(player.game) is None
    player.move(MARATHON.moves[1100:1110])
    player.do(Command.NEW_GAME)
    assert (player.troubles, player.category("classic-6").games) == ([Trouble.DAMAGED], 1)


@pytest.mark.parametrize("key", ["crowns", "daily.2026-12"])
def test_no_one_damaged_entry_loses_a_crown(key: str) -> None:
    player = lived_in()
    crowned = player.profile.days.crowns().days()
    player.store.texts[key] = ""
    read_everything(player.profile)
    assert (player.profile.days.crowns().days(), player.troubles) == (crowned, [Trouble.DAMAGED])


def test_save_files_that_an_editor_has_saved_again_read_the_same() -> None:
    sound = lived_in()
    texts = {key: json.dumps(json.loads(text), indent=2) for key, text in sound.store.texts.items()}
    edited = copy_of({key: text.replace("\n", "\r\n") for key, text in texts.items()})
    assert (edited.records(), edited.games(), edited.troubles) == (sound.records(), sound.games(), [])


@pytest.mark.parametrize("key", ["format", "game.board.classic-3"])
def test_newer_save_is_never_written_to(key: str) -> None:
    store = lived_in().store
    store.texts[key] = json.dumps({"v": entries.VERSION + 1})
    before = dict(store.texts)
    player = Player(store)
    player.play(GOAL_THEN_LOST)
    assert player.position.score == GOAL_THEN_LOST.score
    for refused in (player.profile.entries.erase, player.export, lambda: player.restore(Player().export())):
        with pytest.raises(Twenty48Error, match="newer Twenty48"):
            refused()
    assert (store.texts, player.troubles) == (before, [Trouble.TOO_NEW])


@pytest.mark.parametrize(
    "action",
    [
        pytest.param(lambda player: player.wander(1), id="move"),
        pytest.param(lambda player: player.open("classic-5"), id="open"),
        pytest.param(lambda player: Sandbox(player.session).deal(), id="sandbox"),
        pytest.param(lambda player: player.profile.entries.erase(), id="erase"),
    ],
)
def test_window_stops_writing_once_a_newer_release_has_used_the_store(
    action: Callable[[Player], object],
) -> None:
    player = lived_in().open("classic-6")
    player.in_play.pause()
    player.store.edit("format", v=entries.VERSION + 1)
    player.store.texts["game.tournament.1"] = "{}"
    before = dict(player.store.texts)
    with suppress(Twenty48Error):
        action(player)
    read_everything(player.profile)
    assert (player.store.texts, player.troubles) == (before, [Trouble.TOO_NEW])


def test_blocked_store_plays_a_whole_game_says_so_once_and_can_export_it() -> None:
    store = FaultyStore()
    store.is_blocked = True
    player, elsewhere = Player(store), Player()
    player.play(GOAL_THEN_LOST)
    elsewhere.restore(player.export())
    assert player.troubles == [Trouble.CANNOT_SAVE]
    assert (
        player.category("classic-3")[:5]
        == elsewhere.category("classic-3")[:5]
        == (1, 4124, 4124, 512, [4124])
    )


def test_play_is_saved_as_soon_as_the_store_works_again() -> None:
    player = Player()
    player.play(MARATHON, 500)
    player.store.is_blocked = True
    player.move(MARATHON.moves[500:530])
    player.store.is_blocked = False
    player.move(MARATHON.moves[530])
    player.reload()
    assert player.profile.games.recording(player.game).moves == MARATHON.moves[:531]
    assert (player.in_play.best, player.troubles) == (player.position.score, [Trouble.CANNOT_SAVE])


def test_record_that_cannot_be_read_is_not_overwritten() -> None:
    class UnreadableBests(FaultyStore):
        def get(self, key: str) -> str | None:
            if key == "bests.classic-3":
                raise StoreError
            return super().get(key)

    player = Player(UnreadableBests(lived_in().store.texts))
    player.play(GOAL_THEN_LOST, 20)
    assert (copy_of(player.store.texts).category("classic-3").best, player.troubles) == (
        4124,
        [Trouble.CANNOT_SAVE],
    )


def test_writes_that_had_to_wait_do_not_overwrite_what_another_window_saved_meanwhile() -> None:
    first = Player()
    first.store.capacity = 0
    first.play(GOAL_THEN_LOST, 20)
    first.store.capacity = None
    second = first.other_window()
    second.play(GOAL_THEN_LOST, 200)
    first.in_play.pause()
    second.reload()
    assert (second.position.moves, second.in_play.best) == (200, second.position.score)


def test_full_store_drops_recent_replays_first_and_says_so() -> None:
    player = lived_in().open("classic-6")
    before, player.store.capacity = set(player.store.texts), player.store.used
    player.move(MARATHON.moves[1100:1110])
    assert (before - set(player.store.texts), player.troubles) == ({"history.recent"}, [Trouble.REPLAYS_LOST])
    assert copy_of(player.store.texts).open("classic-6").position.moves == 1110


@pytest.mark.parametrize("largest_write", [0, 400], ids=["no write works", "only small writes work"])
def test_no_replay_is_deleted_where_that_makes_no_room(largest_write: int) -> None:
    class FullDisk(FaultyStore):
        def set(self, key: str, text: str) -> None:
            if len(text) > largest_write:
                raise StoreError
            super().set(key, text)

    texts = lived_in().store.texts
    del texts["history.recent"]  # It is too big to be written, so nothing after it would be tried.
    player = Player(FullDisk(dict(texts))).open("classic-6")
    player.move(MARATHON.moves[1100:1110])
    assert copy_of(player.store.texts).profile.replays.all() == copy_of(texts).profile.replays.all() != []
    assert player.troubles == [Trouble.CANNOT_SAVE]


def test_replay_that_finds_no_room_is_reported() -> None:
    player = Player()
    player.play(MARATHON, 3000)
    player.store.capacity = player.store.used + 700
    player.do(Command.NEW_GAME)
    assert (player.category("classic-6").games, player.troubles) == (1, [Trouble.REPLAYS_LOST])


def test_game_that_cannot_be_read_keeps_its_chunks() -> None:
    class UnreadableGame(FaultyStore):
        def get(self, key: str) -> str | None:
            if key == "game.board.classic-6":
                raise StoreError
            return super().get(key)

    player = Player(UnreadableGame(lived_in().store.texts)).open("classic-4")
    player.do(Command.NEW_GAME)
    later = copy_of(player.store.texts).open("classic-6")
    assert later.profile.games.recording(later.game).moves == MARATHON.moves[:1100]


def test_game_on_a_board_that_this_release_lacks_is_passed_over_and_kept() -> None:
    texts = lived_in().store.texts
    texts["game.board.classic-9"] = texts.pop("game.board.classic-6")
    player = copy_of(texts).open("classic-4")
    player.do(Command.NEW_GAME)
    assert (texts.keys() - player.store.texts.keys(), player.troubles) == (set(), [])


def test_replay_on_a_board_that_this_release_lacks_is_passed_over_and_kept() -> None:
    player = lived_in()
    _unknown, *others = player.profile.replays.recent()
    stored = json.loads(player.store.texts["history.recent"])["games"]
    stored[0]["category"] = "classic-9"
    player.store.edit("history.recent", games=stored)
    player.open("classic-6").do(Command.NEW_GAME)
    assert (player.profile.replays.recent()[1:], player.troubles) == (others, [])
    assert "classic-9" in player.store.texts["history.recent"]


def test_full_store_with_writes_waiting_is_erased_whole() -> None:
    player = lived_in().open("classic-6")
    player.store.capacity = 100
    player.move(MARATHON.moves[1100:1110])
    player.profile.entries.erase()
    assert player.store.texts == Player().store.texts


def test_export_from_a_full_store_deletes_nothing() -> None:
    player, elsewhere = lived_in(), Player()
    player.store.capacity = player.store.used
    elsewhere.restore(player.export())
    assert (elsewhere.records(), player.troubles) == (lived_in().records(), [])


def test_damaged_entry_in_a_full_store_does_not_stop_saving() -> None:
    player = Player()
    player.store.texts["game.board.classic-4"] = "x" * 5000
    player.store.capacity = player.store.used
    player.open("classic-4").wander(3)
    player.reload()
    assert (player.position.moves, player.troubles) == (3, [Trouble.DAMAGED])


def test_memory_store_writes_to_the_dictionary_that_it_is_given() -> None:
    texts: dict[str, str] = {}
    MemoryStore(texts).set("key", "text")
    assert texts == {"key": "text"}


def test_best_replay_is_never_deleted_to_make_room() -> None:
    player = lived_in().open("classic-6")
    player.store.capacity = player.store.used - len(player.store.texts["history.recent"])
    player.move(MARATHON.moves[1100:1110])
    assert copy_of(player.store.texts).profile.replays.all() == lived_in().profile.replays.all()
    assert player.troubles == [Trouble.CANNOT_SAVE]


def test_only_a_game_or_a_record_pushes_anything_out() -> None:
    player = lived_in()
    player.store.capacity, before = player.store.used, dict(player.store.texts)
    Sandbox(player.session).deal()
    player.profile.change_settings(look="neon")
    assert (player.store.texts.keys(), player.troubles) == (before.keys(), [Trouble.CANNOT_SAVE])
