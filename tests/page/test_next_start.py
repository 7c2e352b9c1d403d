"""The screen cache, and the hand-over of the moves that were made before Python was up."""

import pytest

from tests.page.fakes import FakePage, words
from tests.vectors import DAILY_PAST_4096
from twenty48 import replay, start
from twenty48.daily.calendar import FIRST_DAY
from twenty48_web.build.first_screens import first_screens

SETUP, MOVES = DAILY_PAST_4096.setup._replace(seed=7), "LDRDLD"


def note(moves, **changes):
    return {
        "setup": SETUP.name,
        "from": start(SETUP),
        "moves": moves,
        "milliseconds": 900,
        "beat": 0,
    } | changes


def games(page):
    return {game.slot.key: game.position for game in page.profile.games.all()}


def pictures(page):
    notes = page.browser.store.notes
    return {name.removeprefix("picture.") for name in notes if name.startswith("picture.")}


def test_a_board_takes_the_openings_seed_moves_and_time_and_takes_the_moves_once():
    page = FakePage("play=classic-4", opening={"play=classic-4": note(MOVES[:4])})
    [game] = page.profile.games.all()
    assert (game.setup, game.position, game.attempt.elapsed) == (SETUP, replay(SETUP, MOVES[:4]), 900)
    again = FakePage("", page.store, opening={"play=classic-4": note(MOVES)})
    assert games(again) == {"board.classic-4": replay(SETUP, MOVES)}


def test_a_saved_game_that_went_another_way_stays():
    page = FakePage(f"game={SETUP.name}")
    page.swipe("RU")
    assert games(FakePage("", page.store, opening={f"game={SETUP.name}": note(MOVES)})) == games(page)
    assert games(page) == {f"linked.{SETUP.name}": replay(SETUP, "RU")}


def test_moves_on_a_board_that_another_tab_has_dealt_go_on_as_a_linked_game():
    page = FakePage("play=classic-4")
    saved = games(page)
    later = FakePage("", page.store, opening={"play=classic-4": note(MOVES)})
    assert games(later) == saved | {f"linked.{SETUP.name}": replay(SETUP, MOVES)}


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        {},
        note("LX"),
        note(5),
        note("L", setup="classic-9-1"),
        note("L", milliseconds="long"),
        note("L", milliseconds=float("inf")),
        note("L", **{"from": [[2] * 3, 0, 0]}),
        note("L", **{"from": [[0] * 14 + [1024, 1024], 9000, 0]}),
    ],
)
def test_a_damaged_note_counts_for_nothing_and_spoils_no_other(damaged):
    page = FakePage(opening={"daily=2026-12-25": damaged, "play=classic-4": note(MOVES)})
    assert games(page) == {"board.classic-4": replay(SETUP, MOVES)}


def test_pictures_outlast_a_choice_of_board_but_no_change_of_settings():
    page = FakePage("play=classic-4")
    page.visit("play=classic-5")
    page.visit("settings")
    assert pictures(page) == {"play=classic-4", "play=classic-5"}
    page.profile.change_settings(arrows=True)
    page.tap("Menu")
    assert pictures(page) == set()


def test_the_built_daily_screen_names_no_date():
    assert str(FIRST_DAY.year) not in words(first_screens("en")["daily"])
