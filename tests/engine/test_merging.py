"""What an import does with games in hand. A game counts once wherever it has been."""

import json
from datetime import date

import pytest

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of, give_up_games
from tests.vectors import DATA, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.backup.file import read_backup
from twenty48.backup.merge import holds_more, plan_games
from twenty48.play.events import Command
from twenty48.play.modes import daily_slot, seeded_slot
from twenty48.play.overview import RECENT_RESULTS

GAME = GOAL_THEN_LOST


def importing(backups: list[bytes], *, replace_games: bool) -> Player:
    player = Player(luck=9)
    for data in backups:
        player.restore(data, replace_games=replace_games)
    return player


def clashes(player: Player, data: bytes) -> list[tuple[int, int]]:
    plan = plan_games(player.profile, read_backup(data))
    return [(ours.position.moves, theirs.position.moves) for ours, theirs in plan.clashes]


def copied_at(moves: int) -> tuple[Player, Player]:
    phone, tablet = Player(luck=1), Player(luck=2)
    phone.play(GAME, moves)
    tablet.restore(phone.export())
    return phone, tablet.open("classic-3")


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
    assert [game.score for game in tablet.profile.replays.recent()] == [GAME.score]


def test_finished_game_undone_on_two_devices_is_taken_back_once() -> None:
    phone, tablet = copied_at(len(GAME.moves))
    phone.do(Command.UNDO, Command.NEW_GAME)
    tablet.do(Command.UNDO, Command.UNDO, Command.UNDO)
    score = tablet.position.score
    tablet.do(Command.NEW_GAME)
    phone.restore(tablet.export())
    total = phone.profile.ledger.totals("classic-3")
    assert (total.games, total.finished, total.score) == (1, 1, score)


def test_game_exported_from_a_store_that_takes_no_write_counts_once() -> None:
    phone, tablet = Player(luck=1), Player(luck=2)
    phone.play(GAME, 40)
    phone.store.capacity = 0
    tablet.restore(phone.export())
    phone.store.capacity = None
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


def test_old_copy_in_hand_does_not_replace_the_result() -> None:
    player = Player()
    player.play(GAME, 15)
    old_copy = player.store.texts["game.board.classic-3"]
    player.move(GAME.moves[15:])
    before = player.records()
    player.store.texts["game.board.classic-3"] = old_copy
    assert player.records() == before
    player.open("classic-3").do(Command.NEW_GAME)
    assert player.records()["pages"] == before["pages"]
    assert [game.score for game in player.profile.replays.recent()] == [GAME.score]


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


@pytest.mark.parametrize("moves_after_export", [0, 5])
def test_game_that_an_import_replaced_can_be_taken_back(moves_after_export: int) -> None:
    player, other = Player(luck=1), Player(luck=2)
    player.play(GAME, 30)
    own = player.export()
    player.wander(moves_after_export)
    other.open("classic-3").wander(12)
    player.restore(other.export())
    assert clashes(player, own) == [(12, 30)]
    player.restore(own)
    assert player.open("classic-3").position.moves == 30


def test_backup_holds_more_only_if_the_profile_lacks_something_of_it() -> None:
    player = lived_in()
    data = player.export()
    assert holds_more(Player().profile, read_backup(data))
    assert not holds_more(player.profile, read_backup(data))
    player.profile.change_settings(scheme="dark")
    player.open("classic-6").wander(3)
    player.do(Command.NEW_GAME)
    player.open("classic-3").do(Command.NEW_GAME)
    player.crown("2026-12-25")
    assert not holds_more(player.profile, read_backup(data))
    elsewhere = lived_in().open("classic-5")
    elsewhere.wander(1)
    assert holds_more(player.profile, read_backup(elsewhere.export()))
