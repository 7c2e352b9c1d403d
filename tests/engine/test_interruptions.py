"""The store is cut at every write of a stretch of play, as when a page is killed."""

from collections.abc import Callable
from datetime import date

import pytest

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of
from tests.vectors import CASCADE_WON, GOAL_ON_LAST_MOVE, MARATHON, Vector, quick_daily
from twenty48.backup.merge import read_everything
from twenty48.play.events import Command
from twenty48.play.modes import daily_slot
from twenty48.rules.position import replay


def cuts(player: Player, action: Callable[[], object]) -> list[Player]:
    """Do `action`, and start a new player on the store as it was after each write but the last."""
    player.store.snapshots = snapshots = [dict(player.store.texts)]
    action()
    player.store.snapshots = None
    assert len(snapshots) > 1
    survivors = [copy_of(texts) for texts in snapshots[:-1]]
    for survivor in survivors:
        read_everything(survivor.profile)
        assert survivor.troubles == []
    return survivors


def counts(player: Player) -> dict[str, object]:
    """The records, leaving out the replays, which may be dropped at any time."""
    return {name: value for name, value in player.records().items() if name not in ("recent", "best games")}


@pytest.mark.parametrize(
    ("game", "first", "last"),
    [
        pytest.param(quick_daily("2026-12-25"), 0, 4, id="first moves"),
        pytest.param(MARATHON, 512, 520, id="sealing a chunk"),
        pytest.param(quick_daily("2026-12-25"), 146, 150, id="earning a crown"),
        pytest.param(GOAL_ON_LAST_MOVE, 239, 242, id="goal and end at once"),
        pytest.param(CASCADE_WON, 827, 829, id="winning Cascade"),
    ],
)
def test_cut_loses_at_most_the_last_move_and_counts_nothing_twice(
    game: Vector, first: int, last: int
) -> None:
    player = Player()
    player.play(game, first)
    for number in range(first, last):
        letter, before = game.moves[number], player.position
        for survivor in cuts(player, lambda letter=letter: player.move(letter)):
            assert survivor.open(player.game.slot).position == before
            survivor.move(letter)
            assert counts(survivor) == counts(player)
            assert survivor.profile.games.recording(survivor.game).moves == game.moves[: number + 1]


def test_cut_while_sealing_then_other_moves_leaves_a_true_replay() -> None:
    player = Player()
    player.play(MARATHON, 515)
    for survivor in cuts(player, lambda: player.move(MARATHON.moves[515])):
        survivor.open("classic-6").do(Command.UNDO, Command.UNDO, Command.UNDO)
        survivor.wander(10, order="URDL")
        survivor.reload()
        recording = survivor.profile.games.recording(survivor.game)
        assert replay(recording.setup, recording.moves) == survivor.position


def test_cut_while_giving_up_keeps_the_game_or_its_result_and_counts_it_once() -> None:
    player = Player()
    player.play(MARATHON, 1100)
    for survivor in cuts(player, lambda: player.do(Command.NEW_GAME)):
        survivor.open("classic-6")
        if survivor.game.is_begun:
            assert survivor.profile.games.recording(survivor.game).moves == MARATHON.moves[:1100]
        survivor.do(Command.NEW_GAME)
        assert counts(survivor) == counts(player)
        assert survivor.profile.entries.keys("moves.") == []


def test_cut_while_the_eighth_day_pushes_one_out_counts_that_one_once() -> None:
    player = Player()
    for day in range(1, 9):
        player.open(daily_slot(date(2026, 12, day))).wander(5 if day < 8 else 0)
    for survivor in cuts(player, lambda: player.wander(1)):
        survivor.open(player.game.slot).wander(1)
        assert counts(survivor) == counts(player)
        assert survivor.games().keys() == player.games().keys()


def test_cut_while_importing_loses_nothing_and_importing_again_completes_it() -> None:
    data = lived_in().export()
    player = Player(luck=1)
    player.crown("2026-12-27")
    player.open("classic-6").wander(600)
    ours = player.games()["board.classic-6"]
    for survivor in cuts(player, lambda: player.restore(data)):
        game, recording = survivor.games()["board.classic-6"]
        assert (game, recording) == ours or recording.moves == MARATHON.moves[:1100]
        assert survivor.profile.days.is_crowned(date(2026, 12, 27))
        survivor.restore(data)
        assert (counts(survivor), survivor.games()) == (counts(player), player.games())


def test_cut_while_erasing_leaves_a_profile_that_can_be_erased_again() -> None:
    player = lived_in()
    for survivor in cuts(player, player.profile.entries.erase):
        survivor.profile.entries.erase()
        assert survivor.store.texts == Player().store.texts
