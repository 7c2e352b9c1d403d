"""Playing with the keyboard alone, and by ear."""

import re

from playwright.sync_api import Page, expect

from tests.browser.harness import DESKTOP, Visitor, cells
from tests.browser.playing import (
    arrive,
    control,
    dialog,
    expect_dialog,
    expect_no_dialog,
    expect_screen,
    play,
    press,
    value,
)
from tests.browser.profiles import profile_after
from tests.vectors import GOAL_THEN_LOST
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.slide import slide

MOST_TABS = 30


def use(page: Page, name: str) -> None:
    """Tabs to a control, and presses it."""
    wanted = control(page, name)
    for _tab in range(MOST_TABS):
        if wanted.evaluate("control => control.matches(':focus-visible')"):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def heard(page: Page) -> str:
    return (page.locator("#announcer[aria-live]").text_content() or "").strip()


def tiles_in(speech: str) -> list[int]:
    rows = ", ".join(re.findall(r"Row \d: ([^.]*)\.", speech))
    return [0 if word == "empty" else int(word) for word in rows.split(", ")]


def test_a_game_is_played_to_its_end_by_ear(visitor: Visitor) -> None:
    page = arrive(visitor, viewport=DESKTOP)
    use(page, "3×3")
    use(page, "Play")
    expect(page.get_by_role("heading", name="3×3")).to_be_focused()
    page.keyboard.press("b")
    in_mind, score = tiles_in(heard(page)), 0

    def is_legal(move: str) -> bool:
        return list(slide(CLASSIC, 3, tuple(in_mind), move)[0]) != in_mind

    # The player slides the tiles in their head, and hears where each new one lands.
    while any(map(is_legal, "LURD")):
        for move in "LURD":
            press(page, move)
            if not is_legal(move):
                assert dialog(page).count() or heard(page) == "That move changes nothing."
                continue
            slid, points = slide(CLASSIC, 3, tuple(in_mind), move)
            speech, in_mind, score = heard(page), list(slid), score + points
            ((tile, row, column),) = re.findall(r"New (\d) in row (\d), column (\d)\.", speech)
            in_mind[(int(row) - 1) * 3 + int(column) - 1] = int(tile)
            assert ("Merged into" in speech) == speech.endswith(f"Score: {score:,}.") == bool(points)

    expect(page.get_by_role("dialog", name="No more moves").get_by_role("heading")).to_be_focused()
    assert (cells(page), value(page, "score")) == (in_mind, score)

    use(page, "Undo")
    assert heard(page).startswith("Undos left: 2.")
    assert tiles_in(heard(page)) == cells(page)
    page.keyboard.press("2")
    assert tiles_in(heard(page)) == cells(page)[3:6]


def test_dialogs_take_the_focus_and_give_it_back(visitor: Visitor) -> None:
    page = arrive(visitor, "play=classic-3", storage=profile_after(GOAL_THEN_LOST, 240), viewport=DESKTOP)
    use(page, "New game")
    expect(dialog(page).get_by_role("heading")).to_be_focused()
    use(page, "Cancel")
    expect(control(page, "New game")).to_be_focused()

    play(page, GOAL_THEN_LOST.moves[240 : GOAL_THEN_LOST.first_made[512]])
    expect_dialog(page, "You made 512!")
    use(page, "Zip")
    expect(dialog(page).get_by_role("heading")).to_be_focused()
    use(page, "Keep going")
    expect(control(page, "New game")).to_be_focused()

    # Behind the dialog, another tab's game changes the shape of Home.
    use(page, "Menu")
    expect_screen(page, "Twenty48")
    use(page, "Language")
    visitor.open("play=cascade-4", context=page.context)
    expect(page.locator(".home-play .fine")).to_be_attached()
    page.keyboard.press("Escape")
    expect_no_dialog(page)
    expect(control(page, "Language")).to_be_focused()
