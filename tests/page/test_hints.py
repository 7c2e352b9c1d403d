"""The hint and the corner guard on the game screen."""

import pytest

from tests.coach.players import cells_of
from tests.engine.support import Player
from tests.page.fakes import FakePage, nodes
from twenty48.daily.calendar import parse_day
from twenty48.play.modes import board_slot, daily_slot
from twenty48.rules.history import History
from twenty48.rules.position import Position

CORNERED = cells_of(". . . . / . . . . / 4 4 2 . / 256 64 16 .")
WARNING = "That takes your 256 out of its corner."
SLOTS = {"play=classic-4": board_slot("classic-4"), "daily=2026-12-25": daily_slot(parse_day("2026-12-25"))}


def page_at(cells, fragment="play=classic-4"):
    player = Player().open(SLOTS[fragment])
    game = player.game.with_attempt(biggest=max(cells))
    player.profile.games.save(game._replace(history=History(game.setup, Position(cells, 0, 0))))
    return FakePage(fragment, player.store)


def arrows(page):
    return [node[1]["data-move"] for node in nodes(page.browser.display.tree) if "data-move" in node[1]]


def test_a_hint_is_one_arrow_and_one_reason():
    page = page_at(CORNERED)
    page.tap("Hint")
    assert "You keep all that you have earned" in page.dialog
    page.tap("Hint")
    page.wait_until(lambda: arrows(page))
    assert arrows(page) == ["L"]
    assert "Best move: Left. It keeps the 256 in its corner." in page.screen
    assert "%" not in page.screen


def test_the_guard_is_off_at_first():
    page = page_at(CORNERED)
    page.swipe("U")
    assert page.profile.games.load(board_slot("classic-4")).position.moves == 1


@pytest.mark.parametrize("fragment", SLOTS)
def test_the_guard_holds_a_lift_back_once_and_costs_no_record(fragment):
    page = page_at(CORNERED, fragment)
    page.visit("settings")
    page.tap("Corner guard: off")
    page.visit(fragment)

    page.swipe("U")
    assert page.profile.games.load(SLOTS[fragment]).position.cells == CORNERED
    assert WARNING in page.screen
    assert arrows(page) == []
    page.browser.display.board.lean.assert_called_once_with("U")

    page.swipe("U")
    game = page.profile.games.load(SLOTS[fragment])
    assert (game.position.moves, game.attempt.hinted) == (1, False)
    assert WARNING not in page.screen
