"""The daily board on Home, in its dialogs, in the calendar and in Statistics."""

import time
from functools import cache

import pytest

from tests.engine.support import FaultyStore, Player, instant
from tests.page.fakes import FakePage, nodes, words
from tests.vectors import CASCADE_LOST, GOAL_THEN_LOST, quick_daily, replay_fragment
from tests.vectors import DAILY_PAST_4096 as GOOD
from twenty48.play.events import Command

QUICK = quick_daily("2026-12-25")
GOAL_AT = GOOD.first_made[2048]


@cache
def _texts_before_the_goal():
    player = Player()
    player.play(GOOD, GOAL_AT - 1)
    return player.store.texts


def at_the_goal():
    page = FakePage("daily=2026-12-25", FaultyStore(dict(_texts_before_the_goal())))
    page.swipe(GOOD.moves[GOAL_AT - 1])
    return page


def find(page, name, value):
    return next(node for node in nodes(page.browser.display.tree) if node[1].get(name) == value)


def symbols(tree):
    return [node[1]["href"].removeprefix("#i-") for node in nodes(tree) if node[0] == "use"]


def test_goal_dialog_gives_the_prize_and_shares_the_score():
    page = at_the_goal()
    assert "You earned a present! All three stars for this day! Keep going Share" in page.dialog
    page.tap("Share")
    (text,) = page.browser.share_sheet.shared
    assert "★★★ · Streak: 1 day\n" in text
    assert text.endswith("/#daily=2026-12-25&beat=20184")


def test_goal_badge_moves_on():
    page = at_the_goal()
    assert words(find(page, "id", "perch")) == "4096"


def test_home_shows_the_days_best_and_stars_after_starting_over():
    page = at_the_goal()
    page.tap("Keep going")
    page.tap("New game")
    page.tap("New game")
    page.tap("Menu")
    assert "Finished · 20,184" in page.screen
    assert find(page, "class", "stars")[1]["aria-label"] == "3 stars"


def test_home_shows_the_best_so_far_of_a_day_with_no_crown():
    player = Player()
    player.play(QUICK, 40)
    player.do(Command.NEW_GAME)
    assert "Best so far: 224" in FakePage(store=player.store).screen


@pytest.mark.parametrize(("day", "prize"), [("10-31", "pumpkin"), ("12-25", "present"), ("12-28", "crown")])
def test_home_shows_the_prize_that_today_holds(day, prize):
    assert symbols(find(FakePage(now=f"2026-{day}T12:00Z"), "class", "day-prize"))[0] == prize


def test_end_dialog_names_the_next_star_and_tells_of_the_prize_once():
    page = FakePage("daily=2026-12-25")
    page.swipe(QUICK.moves)
    assert "You earned a present! No undo Next star: make 512" in page.dialog
    page.tap("New game")
    page.swipe(QUICK.moves)
    assert page.dialog.startswith("No more moves No undo Next star: make 512")


def test_friend_sees_the_score_to_beat_after_a_reload_and_hears_of_passing_it():
    store = FakePage("daily=2026-12-25&beat=200").store
    page = FakePage("daily=2026-12-25", store)
    assert "Score to beat: 200" in page.screen
    page.swipe(QUICK.moves[:40])
    assert page.toast == "Score beaten: 200"
    assert "Score beaten: 200" in page.screen


def test_calendar_marks_an_unfinished_day_and_continues_it():
    player = Player()
    player.play(QUICK, 40)
    page = FakePage("calendar", player.store)
    page.tap("2026-12-25, Unfinished, Best score 224")
    assert "Unfinished Next star: make 512 Best score 224" in page.dialog
    page.tap("Continue")
    assert page.history.fragment == "daily=2026-12-25"


def test_calendar_shows_a_festive_prize_before_it_is_earned_but_keeps_it_out_of_the_name():
    page = FakePage("calendar")
    festive, plain = (find(page, "data-date", f"2026-12-{day}") for day in (21, 20))
    assert (symbols(festive), symbols(plain)) == (["present"], [])
    assert festive[1]["aria-label"] == "2026-12-21"


def test_calendar_shares_a_day_again_and_opens_its_replay():
    page = FakePage("daily=2026-12-25")
    page.swipe(QUICK.moves)
    page.tap("Share")
    page.tap("New game")
    page.visit("calendar")
    page.tap("2026-12-25")
    page.tap("Share")
    first, again = page.browser.share_sheet.shared
    assert again == first
    page.tap("Replay")
    assert page.history.fragment == replay_fragment(QUICK.recording)


def test_answer_to_a_future_day_replaces_the_last_and_goes_with_the_calendar():
    page = FakePage("calendar")
    for day in (26, 27, 28):
        page.tap(f"2026-12-{day}")
    assert list(map(words, page.browser.toast_area.tree)) == [
        "That daily board opens on 2026-12-28 at midnight UTC."
    ]
    page.tap("Menu")
    assert page.toast == ""


def test_own_daily_game_replays_without_a_warning_and_can_be_continued():
    player = Player()
    player.play(QUICK, 40)
    page = FakePage("statistics=daily", player.store)
    page.tap("Replay")
    page.wait_until(lambda: "Move 0 of 40" in page.screen)
    assert page.dialog == ""
    page.tap("Continue")
    assert page.history.fragment == "daily=2026-12-25"
    assert "Score to beat" not in page.screen


def test_statistics_gives_a_daily_game_the_date_of_its_board():
    player = Player()
    player.crown("2026-12-21")
    assert "1,416 Daily board · 2026-12-21" in FakePage("statistics", player.store).screen


@pytest.fixture
def in_los_angeles(monkeypatch):
    monkeypatch.setenv("TZ", "PST8")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.usefixtures("in_los_angeles")
def test_statistics_gives_other_games_and_the_ladder_the_local_date():
    player = Player()
    player.now = instant("2026-12-25T18:00-08:00")
    player.play(GOAL_THEN_LOST)
    screen = FakePage("statistics=classic-3", player.store).screen
    assert "4,124 3×3 · 2026-12-25" in screen
    assert "512 2026-12-25 Fastest: 0:00 100%" in screen


@pytest.mark.parametrize(
    ("fragment", "left_out"),
    [
        ("statistics=cascade-4", "A game with hints counts as played, but sets no best"),
        ("statistics", "The best score leaves out Cascade."),
        ("achievements", "Cascade and games with hints do not."),
    ],
)
def test_a_line_says_what_the_figures_leave_out(fragment, left_out):
    player = Player()
    player.play(CASCADE_LOST)
    assert left_out in FakePage(fragment, player.store).screen


def test_tie_with_a_friend_is_no_win_and_the_score_stays_theirs():
    page = FakePage("daily=2026-12-25&beat=1472")
    page.swipe(QUICK.moves)
    assert "Score 1,472 Score to beat 1,472" in page.dialog
    assert "Score beaten" not in page.dialog


def test_own_link_is_a_score_to_beat_like_any_other():
    page = at_the_goal()
    page.visit("daily=2026-12-25&beat=20184")
    assert "Score to beat: 20,184" in page.screen


def test_home_says_that_yesterdays_game_waits():
    player = Player()
    player.play(QUICK, 20)
    page = FakePage(store=player.store)
    page.now = instant("2026-12-26T00:01Z")
    page.stage.refresh()
    assert ("Yesterday’s game is waiting" in page.screen, "Streak: 0" in page.screen) == (True, False)


def test_another_days_link_names_its_date_beside_the_score_to_beat():
    screen = FakePage("daily=2026-12-24&beat=500").screen
    assert ("Score to beat: 500" in screen, "24" in screen) == (True, True)


def test_crowned_day_that_goes_on_is_in_progress():
    page = at_the_goal()
    page.visit("calendar")
    page.wait_until(lambda: "In progress" in page.screen)
    assert "Unfinished" not in page.screen


def test_trying_a_finished_challenge_again_starts_it_again():
    page = FakePage(f"game={CASCADE_LOST.setup.name}")
    page.swipe(CASCADE_LOST.moves)
    page.visit(replay_fragment(CASCADE_LOST.recording))
    page.wait_until(lambda: "Try this game" in page.screen)
    page.tap("Try this game")
    assert (page.dialog, "Score to beat: 6,800" in page.screen) == ("", True)
