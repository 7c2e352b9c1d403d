"""Pictures for the next start, and input that is made on them before Python is up."""

from tests.page.fakes import FakePage, words
from twenty48.daily.calendar import FIRST_DAY
from twenty48_web.app.early_input import replay_early_input
from twenty48_web.app.keys import key_action
from twenty48_web.build.first_screens import first_screens
from twenty48_web.features.home.view import CHOOSE_BOARD, PLAY
from twenty48_web.markup.actions import MENU

GAME = "game=classic-4-7"
SWIPE_LEFT = {"kind": "swipe", "dx": -80, "dy": 0}
SWIPE_DOWN = {"kind": "swipe", "dx": 0, "dy": 80}


def tap(action):
    return {"kind": "tap", "action": action.name, "value": action.value or ""}


def wake(page, *inputs, saw_this_screen=True):
    noted = [early | {"sawThisScreen": saw_this_screen} for early in inputs]
    replay_early_input(page.stage, noted, lambda key, code: key_action(key, code, lambda: True))
    page.settle()


def moves_made(page):
    return sum(game.position.moves for game in page.profile.games.all())


def pictures(page):
    notes = page.browser.store.notes
    return {name.removeprefix("picture.") for name in notes if name.startswith("picture.")}


def test_choosing_a_board_and_play_both_count():
    page = FakePage()
    wake(page, tap(CHOOSE_BOARD("classic-5")), tap(PLAY), tap(PLAY))
    assert page.history.fragment == "play=classic-5"


def test_only_the_first_swipe_counts():
    page = FakePage(GAME)
    wake(page, SWIPE_LEFT, SWIPE_DOWN)
    assert moves_made(page) == 1


def test_a_swipe_does_not_count_on_a_board_that_was_not_on_show():
    page = FakePage(GAME)
    wake(page, SWIPE_LEFT, SWIPE_DOWN, saw_this_screen=False)
    assert moves_made(page) == 0


def test_a_swipe_does_not_count_on_the_board_that_play_deals():
    page = FakePage()
    wake(page, tap(PLAY), SWIPE_LEFT, SWIPE_DOWN)
    assert moves_made(page) == 0


def test_menu_counts_on_the_loading_screen():
    page = FakePage("settings")
    wake(page, tap(MENU), saw_this_screen=False)
    assert page.history.fragment == ""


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
