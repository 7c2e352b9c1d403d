"""Saves in a real browser: two tabs, and storage that is blocked, full, damaged or too new."""

import json

from playwright.sync_api import expect

from tests.browser.harness import PREFIX, Visitor, cells, reload
from tests.browser.playing import (
    COUNT_PERSIST,
    KEYS,
    arrive,
    click,
    control,
    deal,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_tiles_drawn_true,
    expect_toast,
    figures,
    play,
    play_to_the_end,
    press,
    records,
    saved,
    toasts,
    value,
    visit,
)
from tests.browser.profiles import profile_after
from tests.vectors import GOAL_THEN_LOST, quick_daily

GAME = GOAL_THEN_LOST
CANNOT_SAVE = "The game cannot save here"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.0 Mobile/15E148 Safari/604.1"
)

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("Denied.", "SecurityError"); }});"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; count++)
        try { localStorage.setItem(`other site ${count}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
PICTURE_KEYS = "Object.keys(localStorage).filter(key => key.includes('page.picture.'))"
DROP_PICTURES = f"() => {PICTURE_KEYS}.forEach(key => localStorage.removeItem(key))"


def test_two_tabs_follow_each_other(visitor: Visitor) -> None:
    first = arrive(visitor)
    deal(first, GAME)
    second = visitor.open("play=classic-3", context=first.context)
    for turn, (mover, follower) in enumerate([(first, second), (second, first)] * 2):
        play(mover, GAME.moves[turn * 60 : (turn + 1) * 60])
        expect_position(follower, GAME, (turn + 1) * 60)
        expect_tiles_drawn_true(follower)

    goal_at = GAME.first_made[512]
    play(first, GAME.moves[240:goal_at])
    click(first, "Keep going")
    play(first, GAME.moves[goal_at:])
    expect_dialog(second, "No more moves")
    click(second, "Undo")
    expect_no_dialog(first)
    assert (value(first, "undo"), value(first, "best")) == (2, GAME.score)

    click(first, "Menu")
    visit(second, "daily=2026-12-25")
    play_to_the_end(second, quick_daily("2026-12-25"))
    expect(control(first, "Daily board")).to_contain_text("Finished")
    click(second, "Menu", "Settings", "Ocean")
    expect(first.locator("html")).to_have_attribute("data-scheme", "ocean")
    click(first, "Statistics")
    assert figures(first.locator("main"))["Games played"] == "2"


def test_a_tab_that_slept_through_moves_plays_on_from_them(visitor: Visitor) -> None:
    page = arrive(visitor, "play=classic-3", storage=profile_after(GAME, 5))
    # The save changes with no storage event, and the key follows before the page can look.
    page.evaluate(
        """([prefix, entries, key]) => {
            for (const name in entries) localStorage.setItem(prefix + name, entries[name]);
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }""",
        [PREFIX, profile_after(GAME, 50), KEYS[GAME.moves[50]]],
    )
    expect_position(page, GAME, 51)
    expect_tiles_drawn_true(page)


def test_with_storage_blocked_the_game_plays_and_says_so_once(visitor: Visitor) -> None:
    page = arrive(visitor, "daily=2026-12-25", init_script=BLOCK_STORAGE)
    play_to_the_end(page, quick_daily("2026-12-25"))
    click(page, "Menu")
    expect(control(page, "Daily board")).to_contain_text("Finished")
    click(page, "Settings", "Christmas")
    expect(page.locator("html")).to_have_attribute("data-scheme", "christmas")
    assert len(toasts(page, CANNOT_SAVE)) == 1


def test_with_storage_full_the_game_plays_and_catches_up_later(visitor: Visitor) -> None:
    page = arrive(visitor, "play=classic-3", storage=profile_after(GAME, 5))
    page.evaluate(f"() => {{ ({DROP_PICTURES})(); ({FILL_STORAGE})(); }}")
    play(page, GAME.moves[5:200])
    expect_position(page, GAME, 200)
    assert len(toasts(page, CANNOT_SAVE)) == 1

    page.evaluate("localStorage.removeItem('other site 0')")
    press(page, GAME.moves[200])
    reload(page)
    expect_position(page, GAME, 201)
    assert value(page, "best") == value(page, "score")


def test_pictures_of_screens_make_way_for_a_save(visitor: Visitor) -> None:
    page = arrive(visitor, "play=classic-3", storage=profile_after(GAME, 5))
    page.wait_for_function(f"() => {PICTURE_KEYS}.length === 2")
    page.evaluate(FILL_STORAGE)
    play(page, GAME.moves[5:50])
    assert toasts(page, CANNOT_SAVE) == []
    reload(page)
    expect_position(page, GAME, 50)


def test_a_damaged_game_is_reported_and_costs_only_itself(visitor: Visitor) -> None:
    profile = profile_after(GAME, 200)
    best = json.loads(profile["bests.classic-3"])["score"]
    cut = profile["game.board.classic-3"] = profile["game.board.classic-3"][:100]
    page = arrive(visitor, "play=classic-3", storage=profile)
    expect_toast(page, "Part of your save was damaged")
    assert (cells(page).count(0), value(page, "best")) == (7, best)
    assert list(saved(page, "damaged.").values()) == [cut]


def test_a_newer_save_is_never_overwritten(visitor: Visitor) -> None:
    profile = {key: text.replace('"v":2', '"v":3') for key, text in profile_after(GAME, 200).items()}
    page = arrive(visitor, "daily=2026-12-25", storage=profile)
    before = records(page)
    expect_toast(page, "Update the game")
    play_to_the_end(page, quick_daily("2026-12-25"))
    click(page, "Menu", "Settings", "Erase everything", "Erase everything")
    expect_toast(page, "Update the game first.")
    assert records(page) == before
    assert profile.items() <= saved(page, "").items()


def test_the_browser_is_asked_to_keep_saves_and_safaris_player_is_warned_once(visitor: Visitor) -> None:
    page = arrive(visitor, init_script=COUNT_PERSIST, user_agent=IPHONE)
    page.wait_for_function("() => timesAsked === 1")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    deal(page, GAME)
    play(page, GAME.moves[:10])
    assert toasts(page) == []
    play(page, GAME.moves[10:130])
    expect_toast(page, "Safari clears a site")

    reload(page)
    play(page, GAME.moves[130 : GAME.first_made[512]])
    expect_toast(page, "Make a 512 tile")
    assert toasts(page, "Safari") == []


def test_firefox_which_would_prompt_is_asked_only_from_settings(visitor: Visitor) -> None:
    page = arrive(visitor, "settings", init_script=COUNT_PERSIST, user_agent="Gecko/20100101 Firefox/153.0")
    assert page.evaluate("timesAsked") == 0
    click(page, "Protect my saves")
    page.wait_for_function("() => timesAsked === 1")
