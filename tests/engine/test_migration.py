"""The migration from version 1 survives a cut at every write, a nearly full store and a second tab."""

import json
from datetime import date

import pytest

from tests.engine.support import CHRISTMAS, FaultyStore, Player, copy_of
from tests.vectors import DATA, MARATHON
from twenty48.backup.file import checksum
from twenty48.backup.merge import read_everything
from twenty48.play.events import Command
from twenty48.storage.entries import Trouble

SAMPLES = ["profile-v1.json", "profile-v1-57506fb.json"]


def old(name: str = SAMPLES[1]) -> dict[str, str]:
    return json.loads((DATA / name).read_text("utf-8"))


def as_backup(texts: dict[str, str]) -> bytes:
    entries = {key: json.loads(text) for key, text in texts.items()}
    backup = {"kind": "twenty48-backup", "v": 1, "checksum": checksum(entries), "entries": entries}
    return json.dumps(backup).encode()


def parsed(player: Player) -> dict[str, object]:
    return {key: json.loads(text) for key, text in player.store.texts.items()}


@pytest.mark.parametrize("sample", SAMPLES)
def test_nothing_of_version_1_is_left(sample):
    player = copy_of(old(sample))
    read_everything(player.profile)
    assert {entry["v"] for entry in parsed(player).values()} == {2}
    assert player.troubles == []


@pytest.mark.parametrize("sample", SAMPLES)
def test_cut_at_any_write_ends_in_the_same_saves(sample):
    store = FaultyStore(old(sample))
    store.snapshots = []
    whole = parsed(Player(store))
    assert len(store.snapshots) > 30
    for texts in store.snapshots:
        survivor = copy_of(texts)
        assert (parsed(survivor), survivor.troubles) == (whole, [])


def test_first_write_stops_older_releases_from_saving():
    store = FaultyStore(old())
    store.snapshots = []
    Player(store)
    assert {key for key, text in store.snapshots[0].items() if text != old()[key]} == {"format"}
    assert json.loads(store.snapshots[0]["format"])["v"] == 2


@pytest.mark.parametrize("room", [0, 100, 500, 1500, 3000, 6000])
def test_nearly_full_store_shows_everything_and_loses_nothing(room):
    expected = copy_of(old())
    store = FaultyStore(old())
    store.capacity, store.snapshots = store.used + room, []
    player = Player(store)
    assert (player.records(), player.games()) == (expected.records(), expected.games())
    assert player.troubles == ([] if room >= 3000 else [Trouble.CANNOT_SAVE])
    for texts in store.snapshots[-3:]:
        assert parsed(copy_of(texts)) == parsed(expected)


def test_first_move_on_a_full_store_makes_room_for_the_migration_as_for_any_save():
    store = FaultyStore(old())
    store.capacity = store.used
    player, expected = Player(store), copy_of(old())
    for each in (player, expected):
        each.open("classic-6").move(MARATHON.moves[1100])
    later = copy_of(store.texts)
    assert later.records() == expected.records() | {"recent": []}
    assert (later.games(), player.troubles[-1]) == (expected.games(), Trouble.REPLAYS_LOST)


def test_second_tab_can_migrate_and_play_between_any_two_writes_of_the_first():
    def play(player):
        player.open("classic-6").move(MARATHON.moves[1100:1103])
        player.do(Command.NEW_GAME)
        return player

    class Shared(FaultyStore):
        writes_left = 0

        def _take_snapshot(self):
            self.writes_left -= 1
            if self.writes_left == 0:
                play(Player(self, luck=99))

    expected, counter = play(copy_of(old())), Shared(old())
    Player(counter)
    for writes in range(1, -counter.writes_left, 3):
        store = Shared(old())
        store.writes_left = writes
        first = Player(store)
        assert (first.records(), first.games(), first.troubles) == (expected.records(), expected.games(), [])


def test_last_save_of_an_old_tab_is_taken_in():
    player = copy_of(old())
    game = player.open("classic-6").game
    player.store.texts["game.board.classic-6"] = old()["game.board.classic-6"]
    player.reload()
    assert (player.game, player.troubles) == (game, [])


def test_damaged_entry_costs_only_itself():
    for key, text in old().items():
        player = copy_of(old() | {key: text[:-5]})
        read_everything(player.profile)
        assert player.troubles == [Trouble.DAMAGED], key
        assert player.store.texts[f"damaged.{key}"] == text[:-5]
        assert player.category("classic-3").games == 1 or key == "results.classic-3"


def test_notes_of_the_page_are_left_alone():
    note = {"page.look": '{"v":1,"scheme":"dark"}'}
    assert copy_of(old() | note).store.texts.items() >= note.items()


def test_older_and_newer_backups_of_one_version_1_profile_count_each_game_once():
    newer = old()
    results = json.loads(newer["results.classic-5"])
    (name,) = results["tallies"]
    last = results["recent"].pop()
    tally = results["tallies"][name]
    tally |= {"revision": 35, "games": 35} | {each: tally[each] - last[each] for each in ("score", "moves")}
    results["recent"].insert(0, last | {"id": "00000000000000aa", "at": 1, "score": 12, "moves": 8})
    older = {"results.classic-5": json.dumps(results)}
    for backups in ([older, newer], [newer, older]):
        player = Player()
        for texts in backups:
            player.restore(as_backup(texts))
        assert player.category("classic-5") == copy_of(newer).category("classic-5")


def test_finished_game_of_version_1_that_is_played_on_counts_once_with_its_new_score():
    player = copy_of(old(SAMPLES[0])).open("classic-3")
    player.do(Command.UNDO, Command.UNDO, Command.UNDO)
    score = player.position.score
    player.do(Command.NEW_GAME)
    player.restore((DATA / "backup-v1.json").read_bytes())
    assert player.category("classic-3")[:5] == (1, 4124, score, 512, [score])


def test_tallies_below_zero_show_no_impossible_figure():
    store = FaultyStore(old(SAMPLES[0]))
    tallies = json.loads(store.texts["results.classic-3"])["tallies"]
    damage = {"revision": 1, "games": 0, "finished": 0, "score": -2376, "moves": -200, "milliseconds": -9000}
    store.edit("results.classic-3", tallies=tallies | {"tablet": damage})
    assert Player(store).records() == copy_of(old(SAMPLES[0])).records()


@pytest.mark.parametrize("proof", ["stars.2026-12", "history.recent", "history.best.daily", None])
def test_day_has_the_stars_that_anything_kept_proves_and_none_for_a_score_alone(proof):
    proofs = {"stars.2026-12", "history.recent", "history.best.daily"} - {proof}
    player = copy_of({key: text for key, text in old().items() if key not in proofs})
    day = player.profile.days.on(CHRISTMAS)
    assert (day.best.score, day.stars) == (9080, 2 if proof else 0)
    assert player.profile.days.on(date(2026, 12, 21)).stars == 0
