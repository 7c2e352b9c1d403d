"""The coach in the page: hints, reviews, practice, and a game to watch."""

import re

from playwright.sync_api import Page, Route, expect

from tests.browser.harness import Visitor, cells, reload, wait_until_playable
from tests.browser.playing import (
    arrive,
    box,
    click,
    control,
    deal,
    expect_box,
    expect_no_box,
    expect_notice,
    expect_position,
    expect_screen,
    figures,
    new_browser,
    notices,
    play,
    play_to_the_end,
    press,
    records,
    value,
    visit,
)
from tests.browser.profiles import profile_at
from tests.vectors import GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, quick_daily
from twenty48.rules.record import encode

GAME = GOAL_THEN_LOST
HINT_LINE = re.compile("Best move:|Equally good:")
WEIGHTS = re.compile(r"/classic-\d[^/]*\.bin$")


def hold_weights(page: Page) -> list[Route]:
    """Requests for the coach's weights wait in the list until the test answers them."""
    held: list[Route] = []
    page.route(WEIGHTS, lambda route: held.append(route))
    return held


def test_a_hint_warns_first_and_from_then_on_nothing_is_earned(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, GAME)
    play(page, GAME.moves[:30])
    best, held = value(page, "best"), hold_weights(page)
    with page.expect_request(WEIGHTS):
        click(page, "Hint")
    expect(box(page)).to_contain_text("won’t count toward your best score or achievements")
    click(page, "Cancel")
    expect(page.locator("#subtitle")).to_be_empty()

    click(page, "Hint", "Hint")
    expect(page.locator("#status")).to_have_text("The coach is thinking…")
    held[0].continue_()
    expect(page.locator("#status")).to_contain_text(HINT_LINE)
    assert len(held) == 1
    expect(page.locator(".move-arrow")).to_have_count(1)
    expect(page.locator("#subtitle")).to_have_text("With hints")

    press(page, GAME.moves[30])
    expect(page.locator(".move-arrow")).to_have_count(0)
    expect(page.locator("#status")).to_be_empty()
    page.keyboard.press("?")
    expect(page.locator(".move-arrow")).to_be_visible()
    expect_no_box(page)

    reload(page)
    play(page, GAME.moves[31:200])
    expect_position(page, GAME, 200)
    assert (value(page, "best"), notices(page, "Achievement")) == (best, [])
    click(page, "Menu", "Statistics")
    expect(control(page, "Replay").first).to_contain_text("With hints")
    control(page, "Replay").first.click()
    expect_screen(page, "Replay")
    expect(page.locator("main")).to_contain_text("With hints")

    visit(page, "play=classic-3")
    goal_at = GAME.first_made[512]
    play(page, GAME.moves[200:goal_at])
    click(page, "Keep going")
    play(page, GAME.moves[goal_at:])
    expect(box(page)).to_contain_text("With hints")
    click(page, "Menu", "Statistics")
    expect(control(page, "Replay")).to_contain_text("3×3 · Dec 25, 2026 · With hints")


def test_a_coach_that_fails_to_load_costs_the_game_nothing(visitor: Visitor) -> None:
    only_down = (2, 4, 8, *[0] * 6)
    page = arrive(visitor, "play=classic-3", storage=profile_at("classic-3", only_down))
    page.route(WEIGHTS, lambda route: route.fulfill(body="A hotel's log-in page"))
    click(page, "Hint", "Hint")
    page.wait_for_function("() => noticesShown.length")
    expect(page.locator("#status")).not_to_contain_text("thinking")
    expect(page.locator("#subtitle")).to_be_empty()
    assert len(notices(page)) == 1

    page.unroute(WEIGHTS)
    click(page, "Hint", "Hint")
    expect(page.locator("#status")).to_contain_text("Best move: Down.")
    expect(page.locator(".move-arrow")).to_have_count(1)


def test_the_coach_is_off_during_a_daily_attempt(visitor: Visitor) -> None:
    game = quick_daily("2026-12-25")
    page = arrive(visitor, "daily=2026-12-25")
    play(page, game.moves[:20])
    expect(control(page, "Hint")).to_have_count(0)
    page.keyboard.press("?")
    expect_notice(page, "The coach is off during a daily board.")
    visit(page, f"review={encode(game.record)}")
    expect(page.get_by_role("alert")).to_have_text("The coach is off during a daily board.")


def test_a_review_leads_to_practice_that_changes_no_record(visitor: Visitor) -> None:
    game = GOAL_ON_LAST_MOVE
    page = arrive(visitor)
    deal(page, game)
    play_to_the_end(page, game)
    before, held = records(page), hold_weights(page)
    with page.expect_request(WEIGHTS):
        click(page, "Review")
    click(page, "Cancel")
    expect_box(page, "No more moves")

    held[0].continue_()
    click(page, "Review")
    expect(page.locator("#accuracy")).to_have_text(re.compile(r"\d+%"))
    assert sum(map(int, figures(page.locator("main")).values())) == len(game.moves)
    expect(page.get_by_role("img", name="Strength of the position")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator("#graded")).to_contain_text(f"Move {len(game.moves)} of")

    expect(control(page, "Try from here")).to_have_count(3)
    (number,) = re.findall(r"Move (\d+) of", page.locator("h3").first.inner_text())
    start = int(number) - 1
    control(page, "Try from here").first.click()
    expect_screen(page, "Practice")
    expect_position(page, game, start)
    reload(page)
    play(page, game.moves[start:])
    click(page, "New game")
    expect_position(page, game, start)
    assert records(page) == before


def test_cancelling_a_linked_review_stays_in_the_game(visitor: Visitor) -> None:
    # The tab has a page before ours, as one that a link was pasted into does.
    page = new_browser(visitor).new_page()
    hold_weights(page)
    page.goto(f"{visitor.url}#review={encode(GAME.record)}")
    wait_until_playable(page)
    click(page, "Cancel")
    expect_screen(page, "Twenty48")


def test_the_coach_plays_a_game_of_its_own(visitor: Visitor) -> None:
    page = arrive(visitor)
    click(page, "How to play", "Watch", "Speed", "Speed", "Speed")
    page.wait_for_function("() => document.getElementById('score').dataset.value > 100")
    click(page, "Pause")
    expect(page.locator("#status")).to_contain_text(HINT_LINE)
    paused = cells(page)
    press(page, "LURDZ")
    assert cells(page) == paused

    click(page, "New game")
    expect(control(page, "Pause")).to_be_visible()
    click(page, "Menu")
    assert records(page) == {}
