"""Backups imported in any order give the same records, and a game counts once wherever it has been."""

import json
from datetime import date
from random import Random

import pytest

from tests.engine.support import Player, copy_of
from tests.vectors import DATA, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.backup.games import plan_games
from twenty48.backup.read import read_backup
from twenty48.play import evidence
from twenty48.play.daily_boards import ATTEMPTS, STARS
from twenty48.play.events import Command
from twenty48.play.slots import CATEGORIES, board_slot, daily_slot, seeded_slot
from twenty48.records.statistics import RECENT_RESULTS

GAME = GOAL_THEN_LOST
SLOTS = [board_slot("classic-3"), daily_slot(date(2026, 12, 24)), daily_slot(date(2026, 12, 25))]


def play_a_while(player: Player, random: Random) -> None:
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
            case "hint" if player.in_play.allows_hints:
                player.take_hint()
            case "many games" if random.random() < 0.3:
                give_up_games(player, RECENT_RESULTS + 2)
    player.in_play.pause()


def give_up_games(player: Player, count: int) -> None:
    for _ in range(count):
        player.wander(1)
        player.do(Command.NEW_GAME)


def importing(backups: list[bytes], *, replace_games: bool) -> Player:
    player = Player(luck=9)
    for data in backups:
        player.restore(data, replace_games=replace_games)
    return player


def everything_shown(player: Player) -> dict[str, object]:
    ladders = [evidence.ladder(player.profile, category) for category in CATEGORIES]
    return {
        **player.records(),
        "ladders": ladders,
        "stars and attempts": list(map(player.profile.read_all, (STARS, ATTEMPTS))),
    }


def clashes(player: Player, data: bytes) -> list[tuple[int, int]]:
    plan = plan_games(player.profile, read_backup(data))
    return [(ours.position.moves, theirs.position.moves) for ours, theirs in plan.clashes]


def copied_at(moves: int) -> tuple[Player, Player]:
    phone, tablet = Player(luck=1), Player(luck=2)
    phone.play(GAME, moves)
    tablet.restore(phone.export())
    return phone, tablet.open("classic-3")


@pytest.mark.parametrize("seed", range(12))
def test_backups_of_one_profile_give_its_records_in_any_order(seed: int) -> None:
    random, player, backups = Random(seed), Player(), []
    for _ in range(6):
        play_a_while(player, random)
        backups.append(player.export())
    shuffled = random.sample(backups * 2, len(backups) * 2)
    expected = everything_shown(player)
    assert everything_shown(importing(shuffled, replace_games=bool(seed % 2))) == expected
    for data in backups:
        player.restore(data, replace_games=bool(seed % 2))
    assert everything_shown(player) == expected


@pytest.mark.parametrize("seed", range(12))
def test_games_count_once_whichever_devices_they_have_been_on(seed: int, monkeypatch) -> None:
    random, devices, backups = Random(seed), [Player(luck=luck) for luck in (1, 2, 3)], []
    ended = set()
    for device in devices:

        def note_and_save(category, ledger, save=device.profile.save_ledger) -> None:
            ended.update(result.id for result in ledger.recent)
            save(category, ledger)

        monkeypatch.setattr(device.profile, "save_ledger", note_and_save)
    for _ in range(10):
        device = random.choice(devices)
        if backups:
            device.restore(random.choice(backups), replace_games=random.random() < 0.5)
        play_a_while(device, random)
        backups.append(device.export())
    one, other = (importing(random.sample(backups, len(backups)), replace_games=False) for _ in range(2))
    assert [one.category(name) for name in CATEGORIES] == [other.category(name) for name in CATEGORIES]
    undone_to_the_start = {
        game_id
        for game_id in ended
        for name in CATEGORIES
        if (result := one.profile.ledger(name).result_of(game_id)) and not result.moves
    }
    assert one.overall().games == len(ended - undone_to_the_start)


@pytest.mark.parametrize("games_since", [0, RECENT_RESULTS + 5])
def test_old_copy_of_a_game_that_has_ended_does_not_return(games_since: int) -> None:
    player = Player()
    player.play(GAME, 15)
    old = player.export()
    player.move(GAME.moves[15:])
    player.do(Command.NEW_GAME)
    give_up_games(player, games_since)
    before = player.records()
    player.restore(old)
    assert (player.records(), player.games()) == (before, {})


@pytest.mark.parametrize("games_since", [0, RECENT_RESULTS + 5])
def test_old_copy_in_a_backup_of_the_first_release_does_not_return(games_since: int) -> None:
    player = copy_of(json.loads((DATA / "profile-v1.json").read_text("utf-8")))
    player.open(daily_slot(date(2026, 12, 25))).move(quick_daily("2026-12-25").moves[40:])
    player.do(Command.NEW_GAME)
    give_up_games(player, games_since)
    player.restore((DATA / "backup-v1.json").read_bytes())
    assert "daily.2026-12-25" not in player.games()


def test_old_copy_in_hand_goes_when_its_result_arrives() -> None:
    phone, tablet = copied_at(15)
    phone.move(GAME.moves[15:])
    phone.do(Command.NEW_GAME)
    tablet.restore(phone.export(), replace_games=False)
    assert (tablet.records(), tablet.games()) == (phone.records(), {})


def test_game_finished_on_two_devices_counts_once() -> None:
    phone, tablet = copied_at(40)
    phone.move(GAME.moves[40:])
    tablet.move(GAME.moves[40:])
    tablet.restore(phone.export())
    assert tablet.records()["pages"] == phone.records()["pages"]
    assert (tablet.overall().games, tablet.overall().moves) == (1, len(GAME.moves))


def test_game_given_up_later_on_one_device_keeps_its_finish_on_the_other() -> None:
    phone, tablet = copied_at(40)
    phone.move(GAME.moves[40:])
    tablet.now += 3600
    tablet.do(Command.NEW_GAME)
    tablet.restore(phone.export())
    assert tablet.category("classic-3").recent_scores == [GAME.score]
    assert [game.score for game in tablet.profile.history.recent()] == [GAME.score]


def test_finished_game_undone_on_two_devices_is_taken_back_once() -> None:
    phone, tablet = copied_at(len(GAME.moves))
    phone.do(Command.UNDO, Command.NEW_GAME)
    tablet.do(Command.UNDO, Command.UNDO, Command.UNDO)
    score = tablet.position.score
    tablet.do(Command.NEW_GAME)
    phone.restore(tablet.export())
    total = phone.profile.ledger("classic-3").total
    assert (total.games, total.finished, total.score) == (1, 1, score)


def test_game_that_its_first_device_counted_without_knowing_of_the_copy_counts_once() -> None:
    """As release 7e72a65 does, whose export leaves no note."""
    phone, tablet = Player(luck=1), Player(luck=2)
    phone.play(GAME, 40)
    tablet.restore(copy_of(phone.store.texts).export())
    tablet.open("classic-3").do(Command.NEW_GAME)
    phone.move(GAME.moves[40:])
    tablet.restore(phone.export())
    assert (tablet.category("classic-3").games, tablet.category("classic-3").average) == (1, GAME.score)


def test_game_given_up_by_mistake_comes_back_and_counts_once() -> None:
    player = Player()
    player.play(GAME, 100)
    data = player.export()
    player.do(Command.NEW_GAME)
    player.restore(data, replace_games=False)
    player.move(GAME.moves[100:])
    assert (player.category("classic-3").games, player.category("classic-3").average) == (1, GAME.score)


def test_further_copy_of_the_same_game_wins_without_a_question() -> None:
    phone, tablet = copied_at(40)
    older = tablet.export()
    phone.move(GAME.moves[40:60])
    phone.do(Command.UNDO)
    assert clashes(tablet, phone.export()) == clashes(phone, older) == []
    tablet.restore(phone.export(), replace_games=False)
    phone.restore(older, replace_games=True)
    assert (phone.open("classic-3").position.moves, tablet.open("classic-3").position.moves) == (59, 59)


def test_copies_that_went_different_ways_clash() -> None:
    phone, tablet = copied_at(40)
    phone.wander(3, order="LDRU")
    tablet.wander(5, order="URDL")
    assert clashes(phone, tablet.export()) == [(43, 45)]


def test_finished_game_never_clashes_and_gives_way_to_an_unfinished_one() -> None:
    finished, playing = Player(luck=1), Player(luck=2)
    finished.play(GOAL_ON_LAST_MOVE)
    playing.play(GAME, 30)
    theirs, ours = finished.export(), playing.export()
    assert clashes(playing, theirs) == clashes(finished, ours) == []
    playing.restore(theirs, replace_games=True)
    finished.restore(ours, replace_games=False)
    assert playing.games() == finished.games() == importing([ours], replace_games=False).games()


def test_old_copy_that_the_first_release_put_in_hand_does_not_replace_the_result() -> None:
    player = Player()
    player.play(GAME, 15)
    old_copy = player.store.texts["game.board.classic-3"]
    player.move(GAME.moves[15:])
    before = player.records()
    player.store.texts["game.board.classic-3"] = old_copy
    assert player.records() == before
    player.open("classic-3").do(Command.NEW_GAME)
    assert player.records() == before


def test_tallies_that_the_first_release_took_below_zero_show_no_impossible_figure() -> None:
    player = Player()
    player.play(GAME, 15)
    player.do(Command.NEW_GAME)
    before = player.records()
    tallies = json.loads(player.store.texts["results.classic-3"])["tallies"]
    damage = {"revision": 1, "games": 0, "finished": 0, "score": -2376, "moves": -200, "milliseconds": -9000}
    player.store.edit("results.classic-3", tallies=tallies | {"tablet": damage})
    assert player.records() == before


def test_an_import_asks_the_store_in_proportion_to_its_games(monkeypatch) -> None:
    def reads_for(count: int) -> int:
        source, target, reads = Player(), Player(), []
        for seed in range(count):
            slot = seeded_slot(MARATHON.setup._replace(seed=seed))
            game = source.open(slot).game
            source.profile.games.save(game.with_attempt(undos_used=1))
        monkeypatch.setattr(target.store, "get", lambda key: reads.append(key) or target.store.texts.get(key))
        target.restore(source.export())
        assert len(target.games()) == count
        return len(reads)

    assert reads_for(100) <= 2 * reads_for(50)
