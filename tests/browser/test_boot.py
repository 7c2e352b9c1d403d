"""What happens before Python is up, and when it cannot come up."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import pytest
from playwright.sync_api import Error, Page, expect

from tests.browser.harness import (
    NOTHING_STORED,
    START_TIMEOUT_MS,
    StaticHost,
    Visitor,
    bytes_before_playable,
    cells,
    wait_for_mark,
    wait_until_playable,
)
from tests.browser.test_opening import WASM, hold_back_pyodide
from twenty48_web.components.palette import SCHEME_COLOURS


def open_asleep(visitor: Visitor, fragment: str = "", **options: Any) -> tuple[Page, Callable[[], None]]:
    """Opens the page with Pyodide held back and no opening. The function returned lets it start."""
    context = options.pop("context", None) or visitor.context(**options)
    context.route("**/opening.*.js", lambda route: route.fulfill(body="not the script"))
    return hold_back_pyodide(visitor, fragment, context)


def expect_trouble(page: Page, words: str) -> None:
    expect(page.locator("#trouble:visible")).to_contain_text(words, timeout=START_TIMEOUT_MS)
    expect(page.locator("#waking")).to_be_hidden()
    assert "Traceback" not in page.inner_text("body")


def test_a_first_visit_is_small_and_stays_on_our_origin(visitor: Visitor, host: StaticHost) -> None:
    sizes = bytes_before_playable(visitor.open(locale="ta"), host)
    assert [name for name in sizes if re.search("^http|babel|installer", name)] == []
    assert sum(sizes.values()) < 4_600_000


def test_without_the_opening_the_start_goes_on_and_an_empty_board_takes_no_key(visitor: Visitor) -> None:
    page, wake = open_asleep(visitor, "game=classic-4-7")
    assert cells(page) == [0] * 16
    page.keyboard.press("ArrowLeft")
    wake()
    assert sum(map(bool, cells(page))) == 2


def test_the_start_goes_on_if_only_the_openings_wasm_is_bad(visitor: Visitor) -> None:
    context = visitor.context()
    context.route("**/micropython.*.wasm", lambda route: route.fulfill(body="Log in to this network"))
    page, wake = hold_back_pyodide(visitor, "game=classic-4-7", context)
    wake()
    assert sum(map(bool, cells(page))) == 2
    visitor.expected = "wasm|Aborted|falling back"  # MicroPython reports its failure.


def test_a_slow_download_shows_its_progress(visitor: Visitor) -> None:
    context = visitor.context(locale="de-DE")
    library = []
    context.route("**/stdlib.*.xz", lambda route: library.append(route))
    page, _ = open_asleep(visitor, context=context)
    page.wait_for_timeout(500)  # A quick download shows no progress.
    page.unroute(WASM)
    # All but the library is about five sixths of the bytes.
    expect(page.locator("#waking:visible")).to_contain_text(re.compile(r"80\s%"), timeout=START_TIMEOUT_MS)
    assert 0.8 <= page.locator("#waking progress").evaluate("bar => bar.value") < 0.9


@pytest.mark.parametrize(
    ("locale", "chosen", "lang", "direction"),
    [
        ("zh-TW", None, "zh-Hant", "ltr"),
        ("ar-EG", None, "ar", "rtl"),
        ("is-IS", None, "en", "ltr"),
        ("de-DE", "he", "he", "rtl"),
        ("no", "constructor", "nb", "ltr"),
    ],
)
def test_the_language_and_look_are_there_before_python(
    visitor: Visitor, locale: str, chosen: str | None, lang: str, direction: str
) -> None:
    look = {"v": 1, "language": chosen, "attributes": {"data-scheme": "night", "onclick": "alert(1)"}}
    page, _ = open_asleep(visitor, locale=locale, storage={"page.look": json.dumps(look)})
    wait_for_mark(page, "painted")
    attributes = page.evaluate("[...document.documentElement.attributes].map(a => [a.name, a.value])")
    assert dict(attributes) == {"lang": lang, "dir": direction, "data-scheme": "night"}


def test_drawing_refuses_scripts(visitor: Visitor) -> None:
    page, _ = open_asleep(visitor)
    draw = "tree => twenty48.draw(document.getElementById('app'), JSON.stringify(tree))"
    for tree in (
        ["div", {}, ["SCRIPT", {}, "alert(1)"]],
        ["img", {"onerror": "alert(1)"}],
        ["a", {"href": " java\nscript:alert(1)"}],
    ):
        with pytest.raises(Error, match="may not hold"):
            page.evaluate(draw, tree)
    page.evaluate(draw, ["p", {}, "<b>just text</b>"])
    assert page.inner_text("#app") == "<b>just text</b>"


def test_a_damaged_picture_gives_way_to_the_built_screen(visitor: Visitor) -> None:
    page, _ = open_asleep(visitor, "play=classic-5", storage={"page.look": "{broken"})
    page.evaluate("""() => localStorage.setItem(twenty48.prefix + "page.picture.play=classic-5",
        JSON.stringify({v: 1, stamp: twenty48.stamp, language: "en", tree: ["div", {}, null]}))""")
    page.reload(wait_until="commit")
    wait_for_mark(page, "painted")
    assert cells(page) == [0] * 25


@pytest.mark.parametrize("spoiled", ["%23", "?utm_source=x%23"])
def test_a_link_whose_hash_sign_was_escaped_is_mended(visitor: Visitor, spoiled: str) -> None:
    page = visitor.context().new_page()
    page.route(WASM, lambda route: None)
    page.goto(f"{visitor.url}{spoiled}play=classic-5", wait_until="commit")
    expect(page.locator("#board [role=gridcell]")).to_have_count(25)
    assert page.url.endswith("#play=classic-5")
    visitor.expected = "404"


def test_another_screen_is_drawn_by_the_time_it_is_playable(visitor: Visitor) -> None:
    note_title = """new PerformanceObserver(() => {
        if (performance.getEntriesByName("playable").length) window.firstTitle ??= document.title;
    }).observe({type: "mark"})"""
    page = visitor.open("settings", init_script=note_title)
    assert page.wait_for_function("() => window.firstTitle").json_value().startswith("Settings")


@pytest.mark.parametrize(
    ("fragment", "save"),
    [
        ("play=classic-4", "board.classic-4"),
        ("game=classic-4-11", "linked.classic-4-11"),
        ("game=classic-4-20261225", "daily.2026-12-25"),
        ("daily=2026-12-25&beat=1472", "daily.2026-12-25"),
        ("daily", "daily.2026-12-25"),
        ("position=0000001102328652", "board.classic-4"),
    ],
)
def test_an_address_with_no_true_first_screen_gets_the_loading_one(
    visitor: Visitor, fragment: str, save: str
) -> None:
    now = datetime(2026, 12, 25, tzinfo=UTC)
    page, _ = open_asleep(visitor, fragment, now=now, storage={f"game.{save}": "{}"})
    expect(page.get_by_role("heading", name="Loading…")).to_be_visible()
    assert cells(page) == []


def test_the_theme_is_on_before_the_body_and_the_browser_follows_the_system(visitor: Visitor) -> None:
    note_scheme_at_body = """new MutationObserver(() => {
        if (document.body) window.schemeAtBody ??= document.documentElement.dataset.scheme ?? "none";
    }).observe(document, {childList: true, subtree: true});"""
    look = json.dumps({"v": 1, "attributes": {"data-scheme": "auto"}})
    page, _ = open_asleep(visitor, storage={"page.look": look}, init_script=note_scheme_at_body)
    assert page.evaluate("schemeAtBody") == "auto"
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("meta[name=theme-color]")).to_have_attribute(
            "content", SCHEME_COLOURS[scheme].page
        )


def test_the_game_starts_with_all_storage_blocked(visitor: Visitor) -> None:
    block = """for (const name of ["localStorage", "indexedDB", "caches"]) {
        const get = () => { throw new DOMException("Blocked", "SecurityError"); };
        Object.defineProperty(window, name, {get, configurable: true});
    }"""
    page = visitor.open("play=classic-4", init_script=NOTHING_STORED + block)
    assert sum(map(bool, cells(page))) == 2


def test_an_error_in_python_is_reported_and_trying_again_works(visitor: Visitor) -> None:
    fail_once = """addEventListener("DOMContentLoaded", () => {
        if (!window.twenty48 || sessionStorage.hasFailed) return;
        sessionStorage.hasFailed = true;
        twenty48.config = "not JSON";
    });"""
    page = visitor.open(wait=False, init_script=fail_once)
    expect_trouble(page, "could not load")
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    visitor.expected = "The game could not run|JSONDecodeError"
    wait_until_playable(page)


def test_an_old_browser_is_told_that_it_is_too_old(visitor: Visitor) -> None:
    expect_trouble(visitor.open(wait=False, init_script="delete window.structuredClone"), "too old")


def test_a_browser_with_webassembly_switched_off_is_told_that(visitor: Visitor) -> None:
    expect_trouble(visitor.open(wait=False, init_script="delete window.WebAssembly"), "needs WebAssembly")


def test_a_browser_that_cannot_run_the_boot_script_is_told_so_too(visitor: Visitor) -> None:
    page = visitor.open(wait=False, init_script="delete window.URL")
    expect_trouble(page, "too old")
    visitor.expected = ".*"


def test_without_javascript_the_page_says_so(visitor: Visitor) -> None:
    page = visitor.open(wait=False, java_script_enabled=False)
    expect(page.locator("noscript #trouble")).to_be_visible()
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
