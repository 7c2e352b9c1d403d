"""Where a dialog stands, and what it shows when it is too tall for the screen."""

from itertools import product

from playwright.sync_api import expect

from tests.browser.playing import arrive, click, expect_no_dialog, link_to, play, play_to_the_end
from tests.browser.test_ads import HOLD_THE_CARD
from tests.browser.test_layout import resize
from tests.browser.tour import act
from tests.vectors import GOAL_THEN_LOST

UPRIGHT = [(320, 480), (320, 568), (360, 740), (390, 844), (768, 1024)]
SIZES = [*UPRIGHT, *((height, width) for width, height in UPRIGHT), (1440, 900)]


def test_the_end_dialog_keeps_new_game_in_view_and_can_be_put_aside(visitor):
    page = arrive(visitor, link_to(GOAL_THEN_LOST))
    play_to_the_end(page, GOAL_THEN_LOST)
    for text_size, size in product(("200%", "100%"), SIZES):
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text_size)
        resize(page, size)
        expect(page.locator("dialog [data-action=new_game]")).to_be_in_viewport(ratio=0.99)
    click(page, "See the board")
    expect_no_dialog(page)
    expect(page.locator("#status")).to_have_text("This game is over.")


def test_the_language_dialog_opens_at_the_current_one_and_shows_that_it_scrolls(visitor):
    page = arrive(visitor, viewport=(320, 480), locale="sv")
    act(page, "languages")
    expect(page.locator("dialog [lang=sv]")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("dialog")).to_have_attribute("data-more", "below")
    act(page, "other_scripts")
    expect(page.locator("dialog [lang=ar]")).to_be_in_viewport(ratio=0.99)
    page.locator("dialog .dialog").evaluate("box => box.scrollTo(0, box.scrollHeight)")
    expect(page.locator("dialog")).to_have_attribute("data-more", "above")


OVERLAPPING_CONTROLS = """() => {
    const all = [...document.querySelectorAll("dialog button:not(.quiet), dialog .aside")];
    const meet = (one, other) =>
        one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    return all.filter((control, at) => all.slice(at + 1).some(
        later => meet(control.getBoundingClientRect(), later.getBoundingClientRect()))).length;
}"""
IS_IN_SIGHT = """line => {
    const {x, width, bottom} = line.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, bottom - 2) === line;
}"""


def test_the_end_dialogs_buttons_are_apart_and_the_breaks_instruction_is_in_sight(visitor):
    page = arrive(visitor, link_to(GOAL_THEN_LOST), init_script=HOLD_THE_CARD)
    play_to_the_end(page, GOAL_THEN_LOST)
    play(page, "ZZZ" + GOAL_THEN_LOST.moves[-3:])
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OVERLAPPING_CONTROLS) == 0, size
    click(page, "Undo", "Get an extra undo")
    page.get_by_text("Stay to the end").hover()
    for text_size, size in product(("150%", "100%"), SIZES):
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text_size)
        resize(page, size)
        assert page.get_by_text("Stay to the end").evaluate(IS_IN_SIGHT), (text_size, size)
