"""The coach in the page: hints, reviews, and a game to watch."""

import re

from playwright.sync_api import Page, Route, expect

from tests.browser.harness import Visitor, cells, reload, wait_until_playable
from tests.browser.playing import (
    arrive,
    click,
    control,
    deal,
    dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    expect_toast,
    new_browser,
    play,
    press,
    records,
    toasts,
    value,
    visit,
)
from tests.browser.profiles import profile_at
from tests.coach.players import lost_corner
from tests.vectors import GOAL_THEN_LOST, quick_daily
from twenty48.rules.recording import encode
from twenty48_web.components.board.view import move_arrow

GAME = GOAL_THEN_LOST
# A digit's ink fills a little over half of the height of its line of text.
COVERED_NUMBERS = """arrows => arrows.flatMap(attributes => {
  const arrow = document.getElementById("advice").appendChild(document.createElement("span"));
  arrow.className = attributes.class;
  arrow.style.cssText = attributes.style;
  const disc = arrow.getBoundingClientRect();
  if (disc.width < 20) return ["too small to see"];
  return [...document.querySelectorAll("#tiles .tile")].filter(tile => {
    const range = document.createRange();
    range.selectNodeContents(tile);
    const text = range.getBoundingClientRect(), middle = (text.top + text.bottom) / 2;
    const half = text.height * 0.28;
    const isLevel = disc.top < middle + half && disc.bottom > middle - half;
    return isLevel && disc.left < text.right && disc.right > text.left;
  }).map(tile => tile.textContent);
})"""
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
    expect(dialog(page)).to_contain_text("won’t count toward your best score or achievements")
    click(page, "Cancel")
    expect(page.locator("#subtitle")).to_be_empty()

    click(page, "Hint", "Hint")
    expect(page.locator("#status")).to_have_text("The coach is thinking…")
    held[0].continue_()
    expect(page.locator("#status")).to_contain_text("Best move:")
    assert len(held) == 1
    expect(page.locator(".move-arrow")).to_have_count(1)
    expect(page.locator("#subtitle")).to_have_text("With hints")

    press(page, GAME.moves[30])
    expect(page.locator(".move-arrow")).to_have_count(0)
    expect(page.locator("#status")).to_be_empty()
    page.keyboard.press("?")
    expect(page.locator(".move-arrow")).to_be_visible()
    expect_no_dialog(page)

    reload(page)
    play(page, GAME.moves[31:200])
    expect_position(page, GAME, 200)
    assert (value(page, "best"), toasts(page, "Achievement")) == (best, [])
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
    expect(dialog(page)).to_contain_text("With hints")
    click(page, "Menu", "Statistics")
    expect(control(page, "Replay").last).to_contain_text("3×3 · Dec 25, 2026 · With hints")


def test_a_coach_that_fails_to_load_costs_the_game_nothing(visitor: Visitor) -> None:
    only_down = (2, 4, 8, *[0] * 6)
    page = arrive(visitor, "play=classic-3", storage=profile_at("classic-3", only_down))
    page.route(WEIGHTS, lambda route: route.fulfill(body="A hotel's log-in page"))
    click(page, "Hint", "Hint")
    page.wait_for_function("() => toastsShown.length")
    expect(page.locator("#status")).not_to_contain_text("thinking")
    expect(page.locator("#subtitle")).to_be_empty()
    assert len(toasts(page)) == 1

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
    expect_toast(page, "The coach is off during a daily board.")
    visit(page, f"review={encode(game.recording)}")
    expect(page.get_by_role("alert")).to_have_text("The coach is off during a daily board.")


def test_a_review_takes_a_swipe_on_its_board_and_leads_to_the_sandbox(visitor: Visitor) -> None:
    recording, moment = lost_corner()
    page = arrive(visitor, f"review={encode(recording)}")
    expect(page.locator("#story")).to_contain_text(f"at move {moment.number} and never got back")
    assert tuple(cells(page)) == moment.position.cells

    board = page.locator("#board").bounding_box()
    x, y = board["x"] + board["width"] / 2, board["y"] + board["height"] / 2
    dx, dy = {"L": (-80, 0), "R": (80, 0), "U": (0, -80), "D": (0, 80)}[moment.played]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy)
    page.mouse.up()
    expect(page.locator("#status")).to_contain_text("Not quite. That move leaves the biggest tile")

    press(page, moment.better)
    expect(page.locator("#answer")).to_be_focused()
    assert tuple(cells(page)) == moment.position.cells
    click(page, "Every move")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator("#graded")).to_contain_text(f"Move {moment.number - 1} of")

    control(page, "Play on from here").first.click()
    expect(page.locator("#story")).to_have_count(0)
    assert tuple(cells(page)) == moment.position.cells


def test_no_arrow_covers_a_number(visitor: Visitor) -> None:
    """Each board is full of wide numbers, and is given all four arrows."""
    sizes, storage = (3, 4, 5, 6), {}
    for size in sizes:
        wide = (2 ** (4 + cell % 11) for cell in range(size * size - 1))
        storage |= profile_at(f"classic-{size}", (*wide, 0))
    page = arrive(visitor, storage=storage, viewport=(320, 480))
    for size in sizes:
        visit(page, f"play=classic-{size}")
        expect(page.locator("#tiles .tile")).to_have_count(size * size - 1)
        assert page.evaluate(COVERED_NUMBERS, [move_arrow(move, size)[1] for move in "LURD"]) == [], size


def test_cancelling_a_linked_review_stays_in_the_game(visitor: Visitor) -> None:
    # The tab has a page before ours, as one that a link was pasted into does.
    page = new_browser(visitor).new_page()
    hold_weights(page)
    page.goto(f"{visitor.url}#review={encode(GAME.recording)}")
    wait_until_playable(page)
    click(page, "Cancel")
    expect_screen(page, "Twenty48")


def test_the_coach_plays_a_game_of_its_own(visitor: Visitor) -> None:
    page = arrive(visitor)
    click(page, "How to play", "Watch", "Speed", "Speed", "Speed")
    page.wait_for_function("() => document.getElementById('score').dataset.value > 100")
    click(page, "Pause")
    expect(page.locator("#status")).to_contain_text("Best move:")
    paused = cells(page)
    press(page, "LURDZ")
    assert cells(page) == paused

    click(page, "New game")
    expect(control(page, "Pause")).to_be_visible()
    click(page, "Menu")
    assert records(page) == {}
