"""The ledger, against a plain model: a dict from each game to the furthest result that it has had."""

from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import Player, copy_of, give_up_games, seeded
from twenty48.play import credit, overview
from twenty48.play.events import Command
from twenty48.play.modes import CATEGORIES, board_slot, daily_slot
from twenty48.records.ledger import Result, pack, union, unpack

SLOTS = [board_slot("classic-3"), daily_slot(date(2026, 12, 24)), daily_slot(date(2026, 12, 25))]

results = st.builds(
    Result, *(st.integers(0, most) for most in (3, 9, 9, 12, 9, 9, 4, 1)), st.just(0), st.integers(0, 1)
)
chunks = st.lists(results, max_size=4).map(lambda rows: union("", "".join(map(pack, rows))))


@seeded(100)
@given(chunks, chunks, chunks)
def test_union_does_not_depend_on_order_grouping_or_repeats(a, b, c):
    assert union(a, b) == union(b, a) == union(union(a, b), b)
    assert union(union(a, b), c) == union(a, union(b, c))


def test_row_is_28_letters_and_holds_a_very_long_game():
    result = Result(2**48 - 1, 4_000_000_000, 900_000_000, 40, 4_000_000, 1_000_000, 4, 1, 31, 1)
    assert (len(pack(result)), unpack(pack(result))) == (28, [result])


def test_number_too_big_for_its_field_spills_into_no_other():
    assert unpack(pack(Result(1, score=2**40))) == [Result(1, score=2**30 - 1)]


def play_a_while(player, random):
    player.open(random.choice(SLOTS))
    for _ in range(random.randint(1, 4)):
        player.now += random.choice([0, 5, 50, -1000])
        match random.choice(["move", "move", "finish", "undo", "new game", "hint", "many games"]):
            case "move":
                player.wander(random.randint(1, 4), order=random.choice(["LDRU", "URDL"]))
            case "finish" if not player.game.slot.day:
                player.wander(order="LRUD")
            case "undo":
                player.do(Command.UNDO)
            case "new game":
                player.do(Command.NEW_GAME)
            case "hint" if player.game.slot.mode.has_hints:
                player.take_hint()
            case "many games" if random.random() < 0.2:
                give_up_games(player, 35)
    player.in_play.pause()


def everything_shown(player):
    return {
        **player.records(),
        "ladders": [overview.rungs_of(player.profile, each, date.fromtimestamp) for each in CATEGORIES],
        "days": [player.profile.days.on(slot.day) for slot in SLOTS[1:]],
    }


def importing(backups):
    player = Player(luck=9)
    for data in backups:
        player.restore(data, replace_games=False)
    return player


@pytest.mark.parametrize("seed", range(16))
def test_any_devices_copies_and_imports_count_each_game_once(seed, monkeypatch):
    model, settle = {}, credit._settle

    def note_and_settle(profile, game):
        model.setdefault(game.id, []).append(game)
        settle(profile, game)

    monkeypatch.setattr(credit, "_settle", note_and_settle)
    random, devices, backups = Random(seed), [Player(luck=1), Player(luck=2)], []
    for step in range(12):
        device = random.choice(devices)
        if random.random() < 0.25:
            devices.append(device := copy_of(device.store.texts, luck=100 + step))
        if backups and random.random() < 0.6:
            device.restore(random.choice(backups), replace_games=random.random() < 0.5)
        play_a_while(device, random)
        if random.random() < 0.7:
            backups.append(device.export())
    backups += [device.export() for device in devices]

    one, other = (importing(random.sample(backups * 2, len(backups) * 2)) for _ in range(2))
    # Which of two clashing games is in hand is the player's choice, and its moves so far count too.
    assert everything_shown(one) | {"overall": 0} == everything_shown(other) | {"overall": 0}
    for category in ("classic-3", "daily"):
        games = [copies for copies in model.values() if copies[0].slot.category == category]
        furthest = [max((game.progress, game.position.score) for game in copies) for copies in games]
        finished = [any(game.is_over and not game.attempt.hinted for game in copies) for copies in games]
        totals = one.profile.ledger.totals(category)
        assert (totals.games, totals.finished) == (len(games), sum(finished))
        assert one.profile.ledger.count_finished([category], enough=1000) == sum(finished)
        rows = one.profile.ledger.results(category)
        assert sorted((row.progress, row.score) for row in rows) == sorted(furthest)


@pytest.mark.parametrize("seed", range(8))
def test_backups_of_one_profile_give_its_records_in_any_order(seed):
    random, player, backups = Random(seed), Player(), []
    for _ in range(6):
        play_a_while(player, random)
        backups.append(player.export())
    expected = everything_shown(player) | {"overall": 0}
    assert everything_shown(importing(random.sample(backups, len(backups)))) | {"overall": 0} == expected
    for data in backups:
        player.restore(data, replace_games=False)
    assert everything_shown(player) | {"overall": 0} == expected


def test_games_played_on_two_copies_of_one_folder_add_up():
    original = Player(luck=1).open("classic-4")
    give_up_games(original, 5)
    copy = copy_of(original.store.texts).open("classic-4")
    copy.do(Command.NEW_GAME)
    for each in (original, copy):
        give_up_games(each, 40)
    original.restore(copy.export())
    assert original.overall().games == 85
