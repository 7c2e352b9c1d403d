"""Two sessions on one store: two tabs, or a tab and the installed app."""

from datetime import date

import pytest

from tests.engine.support import Player
from tests.vectors import GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48.play.events import Command, Replaced
from twenty48.play.modes import daily_slot

REDRAW = Replaced(is_new=False)


@pytest.fixture
def windows() -> tuple[Player, Player]:
    first = Player().begin(MARATHON)
    return first, first.other_window().open("classic-6")


def test_moves_made_in_turn_are_one_game(windows: tuple[Player, Player]) -> None:
    for number, letter in enumerate(MARATHON.moves[:530]):
        events = windows[number % 2].move(letter)
        assert (REDRAW in events) == (number > 0)
    for window in windows:
        window.in_play.refresh()
        assert window.profile.games.recording(window.game).moves == MARATHON.moves[:530]


def test_window_that_was_left_behind_overwrites_nothing_as_it_closes(windows: tuple[Player, Player]) -> None:
    first, second = windows
    first.move(MARATHON.moves[:5])
    second.move(MARATHON.moves[5:20])
    first.in_play.pause()
    second.reload()
    assert second.position.moves == 20


@pytest.mark.parametrize("quiet_call", [lambda player: player.in_play.pause(), Player.take_hint])
def test_change_noticed_in_passing_is_still_drawn(windows: tuple[Player, Player], quiet_call) -> None:
    first, second = windows
    second.wander(3)
    quiet_call(first)
    assert first.in_play.refresh() == [REDRAW]
    assert first.in_play.refresh() == []


def test_time_saved_by_the_other_window_redraws_nothing(windows: tuple[Player, Player]) -> None:
    first, second = windows
    first.wander(3)
    second.now += 5
    second.in_play.pause()
    assert first.in_play.refresh() == []


def test_undos_are_shared(windows: tuple[Player, Player]) -> None:
    windows[0].wander(10)
    for window in windows * 3:
        window.do(Command.UNDO)
    assert windows[0].position.moves == 7


def test_game_given_up_in_both_windows_counts_once(windows: tuple[Player, Player]) -> None:
    windows[0].wander(10)
    windows[1].in_play.refresh()
    for window in windows:
        window.do(Command.NEW_GAME)
    assert windows[0].overall().games == 1


def test_neither_window_loses_the_others_records_or_settings() -> None:
    first = Player()
    second = first.other_window()
    ours, theirs = quick_daily("2026-12-21"), quick_daily("2026-12-22")
    first.play(ours, -1)
    second.play(theirs, -1)
    first.profile.change_settings(look="neon")
    second.profile.change_settings(sound=True)
    first.move(ours.moves[-1])
    second.move(theirs.moves[-1])
    assert first.records()["days"] == {date(2026, 12, 21): 1416, date(2026, 12, 22): 1396}
    assert second.category("daily")[:5] == (2, 1416, 1406, 128, [1416, 1396])
    assert (second.profile.settings.look, first.profile.settings.sound) == ("neon", True)


def test_day_pushed_out_by_the_other_window_takes_its_place_among_the_seven_again() -> None:
    first = Player().open(daily_slot(date(2026, 12, 20)))
    first.wander(2)
    second = first.other_window()
    for day in range(1, 8):
        second.open(daily_slot(date(2026, 12, day))).wander(2)
    assert first.in_play.refresh() == [REDRAW]
    first.wander(1)
    assert [game.slot.day.day for game in first.profile.games.all()] == [2, 3, 4, 5, 6, 7, 20]


def test_erasing_is_not_undone_by_the_other_window() -> None:
    first = Player()
    first.play(GOAL_THEN_LOST, 100)
    first.other_window().profile.entries.erase()
    first.in_play.pause()
    assert list(first.store.texts) == ["format"]
    assert (first.in_play.refresh(), first.position.moves) == ([REDRAW], 0)


def test_move_that_another_windows_save_has_crossed_is_made_again(windows: tuple[Player, Player]) -> None:
    first, second = windows
    first.move(MARATHON.moves[:20])
    unseen = dict(first.store.texts)
    first.move("L")
    first.store.texts.update(unseen)
    second.move("U")
    first.in_play.refresh()
    second.in_play.refresh()
    assert [window.game.history.moves[-2:] for window in windows] == ["UL", "UL"]
    assert first.position.moves == 22


def test_move_that_another_window_has_undone_is_not_made_again(windows: tuple[Player, Player]) -> None:
    first, second = windows
    first.move(MARATHON.moves[:20])
    second.do(Command.UNDO)
    first.in_play.refresh()
    assert first.position.moves == 19
