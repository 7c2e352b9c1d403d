"""What the game screen and Home say of a game."""

from tests.engine.support import Player, instant
from tests.page.fakes import FakePage, words
from tests.vectors import GOAL_THEN_LOST, quick_daily
from twenty48.play.events import Command

DAILY = quick_daily("2026-12-25")


def test_linked_game_names_its_board_and_shows_no_best():
    screen = FakePage("game=cascade-4-7").screen
    assert "Cascade · No records" in screen
    assert "Best" not in screen


def test_screen_says_that_the_game_is_over_once_its_dialog_is_closed():
    page = FakePage(f"game={GOAL_THEN_LOST.setup.name}")
    page.swipe(GOAL_THEN_LOST.moves)
    page.stage.shell.dialogs.close_all()
    assert "This game is over." in page.screen


def test_hint_stays_when_the_tab_comes_back():
    page = FakePage("game=classic-5-1")
    page.tap("Hint")
    page.wait_until(lambda: "With hints" in page.screen)
    with_hint = page.browser.display.tree
    page.now += 5
    page.stage.screen.pause()
    page.refresh()
    assert page.browser.display.tree == with_hint


def test_end_dialog_offers_the_new_board_after_midnight():
    page = FakePage("daily")
    page.swipe(DAILY.moves)
    page.now = instant("2026-12-26T00:01Z")
    page.refresh()
    page.tap("Play the new board")
    assert page.history.fragment == "daily=2026-12-26"


def test_banner_about_a_later_board_goes_at_midnight():
    page = FakePage("daily=2026-12-26")
    assert "opens on" in page.screen
    page.now = instant("2026-12-26T00:01Z")
    page.refresh()
    assert "opens on" not in page.screen


def test_home_tells_the_days_best_after_a_new_game():
    player = Player()
    player.play(DAILY, 50)
    best = player.position.score
    player.do(Command.NEW_GAME)
    assert f"Best so far: {best}" in FakePage(store=player.store).screen


def test_picture_of_home_states_nothing_about_the_day():
    player = Player()
    player.play(DAILY)
    page = FakePage(store=player.store)
    assert "Finished · 1,472 Streak: 1 day" in page.screen
    page.tap("Settings")
    picture = words(page.browser.store.notes["picture."]["tree"])
    assert "Finished" not in picture
    assert "Streak" not in picture


def test_watched_game_starts_over_unasked_and_stores_nothing():
    page = FakePage("watch")
    for _faster in range(3):
        page.tap("Speed")
    page.wait_until(lambda: page.browser.display.board.animate.call_count > 12)
    page.browser.display.board.animate.reset_mock()
    page.tap("New game")
    page.wait_until(lambda: page.browser.display.board.animate.called)
    position = page.browser.display.board.animate.call_args_list[0].args[0].position
    page.tap("Menu")
    assert (position.moves, list(page.store.texts), page.toast) == (1, ["format"], "")


def test_clock_shows_only_when_asked_for_and_runs_while_the_player_sits_still():
    page = FakePage("play=classic-4")
    assert "0:00" not in page.screen
    page.profile.change_settings(clock=True)
    page = FakePage("play=classic-4", page.store)
    page.now += 3725
    page.wait_until(lambda: "1:02:05" in page.screen)
