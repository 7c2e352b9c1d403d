"""The sandbox, by touch and by keys."""

from playwright.sync_api import expect

from tests.browser.harness import Visitor, cells, reload
from tests.browser.playing import Fingers, arrive, click, expect_tiles_drawn_true, press, records
from tests.browser.tour import MISFITS


def test_a_board_is_edited_by_touch_and_keys_then_played_with_the_coach(visitor: Visitor) -> None:
    page = arrive(visitor, "position=000000011", touch=True)
    click(page, "Edit")
    page.get_by_role("gridcell").nth(3).tap()
    for name in ("64", "empty"):
        page.get_by_role("button", name=name, exact=True).tap()
    page.keyboard.type("128 2")
    page.keyboard.press("Escape")
    edited = [0, 0, 0, 64, 0, 128, 2, 2, 2]
    assert cells(page) == edited

    click(page, "Coach")
    Fingers(page).swipe("L")
    expect(page.locator("#score")).to_have_attribute("data-value", "4")
    expect(page.locator("#advice .move-arrow")).to_be_visible()
    moved = cells(page)
    reload(page)
    press(page, "Z")
    assert cells(page) == edited
    page.keyboard.press("y")
    assert cells(page) == moved
    expect_tiles_drawn_true(page)
    assert records(page) == {}


def test_six_digit_tiles_fit_the_largest_board_at_320_pixels(visitor: Visitor) -> None:
    page = arrive(visitor, "position=" + "hij0" * 16, viewport=(320, 480))
    expect(page.locator("#tiles .d6")).to_have_count(48)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(MISFITS) == []
    click(page, "Edit")
    assert page.evaluate(MISFITS) == []
