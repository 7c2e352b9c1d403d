"""The opening, which takes moves while Pyodide is on its way, and the hand-over to the whole game."""

import json
from collections.abc import Callable

from playwright.sync_api import BrowserContext, Page, Route, expect

from tests.browser.harness import (
    NO_HURRY,
    NOTHING_STORED,
    PREFIX,
    Visitor,
    cells,
    wait_for_mark,
    wait_until_playable,
)
from tests.browser.playing import CHRISTMAS_NOON, Fingers, new_browser, play, press
from tests.vectors import DAILY_PAST_4096
from twenty48 import legal_moves, replay, start
from twenty48.play.events import Command
from twenty48.play.modes import seeded_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.position import Setup
from twenty48.rules.rulesets import BOARDS
from twenty48.storage.store import MemoryStore

WASM = "**/*.wasm.*.xz"
LINK = "daily=2026-12-25&beat=400"
SETUP, MOVES = DAILY_PAST_4096.setup, DAILY_PAST_4096.moves[:100]
SLOT = seeded_slot(SETUP)
# All of the screen but the nodes that only serve the animation.
SCREEN = """() => {
    const screen = document.getElementById("app").cloneNode(true);
    for (const node of screen.querySelectorAll("#tiles, #gain")) node.remove();
    const tiles = [...document.querySelectorAll("#tiles .tile:not(.gone)")]
        .map(tile => [tile.className, tile.style.cssText, tile.textContent]);
    const attributes = node => [...node.attributes].map(one => `${one.name}=${one.value}`).sort();
    const describe = node =>
        node.data ?? [node.localName, attributes(node), Array.from(node.childNodes, describe)];
    return [describe(screen), tiles.sort()];
}"""


def hold_back_pyodide(
    visitor: Visitor, fragment: str, context: BrowserContext
) -> tuple[Page, Callable[[], None]]:
    """Opens a tab. The function returned lets Pyodide start."""
    held: list[Route] = []
    page = context.new_page()
    page.add_init_script(NOTHING_STORED + NO_HURRY)
    page.route(WASM, lambda route: held.append(route))
    with page.expect_request(WASM):
        page.goto(f"{visitor.url}#{fragment}".removesuffix("#"), wait_until="commit")

    def wake() -> None:
        while not held:
            page.wait_for_timeout(10)
        held[-1].continue_()
        wait_until_playable(page)

    return page, wake


def open_game(visitor: Visitor, fragment: str, context: BrowserContext) -> tuple[Page, Callable[[], None]]:
    page, wake = hold_back_pyodide(visitor, fragment, context)
    wait_for_mark(page, "opened")
    return page, wake


def _session(texts: dict[str, str]) -> Session:
    return Session(Host(MemoryStore(texts), CHRISTMAS_NOON.timestamp, lambda: 1, print))


def records(local_storage: dict[str, str]) -> tuple[object, ...]:
    profile = _session({key.removeprefix(PREFIX): text for key, text in local_storage.items()}).profile
    game = profile.games.load(SLOT)
    attempt, best = game.attempt, profile.bests(SLOT.category)
    day = profile.days.on(SLOT.day)
    return game.position, attempt.biggest, attempt.rival, attempt.number, best.score, day.best, day.stars


def records_of_the_engine(moves: str) -> tuple[object, ...]:
    texts: dict[str, str] = {}
    session = _session(texts)
    session.set_score_to_beat(SLOT, 400)
    game = session.open(SLOT)
    for move in moves:
        game.handle(Command(move))
    return records(texts)


def test_a_hundred_moves_across_a_closed_tab_and_the_hand_over_count_as_any_others(visitor: Visitor) -> None:
    context = new_browser(visitor, locale="de-CH", touch=True)
    page, _ = open_game(visitor, LINK, context)
    assert cells(page) == list(start(SETUP).cells)
    expect(page.locator("#subtitle")).to_have_text("25.12.2026 · Zu schlagen: 400")
    Fingers(page).swipe(MOVES[:4])
    press(page, MOVES[4:30])
    expect(page.locator("#announcer")).to_contain_text("Reihe")
    page.close()

    page, wake = open_game(visitor, "daily", context)
    assert cells(page) == list(replay(SETUP, MOVES[:30]).cells)
    play(page, MOVES[30:80])
    before = page.evaluate(SCREEN)
    wake()
    assert page.evaluate(SCREEN) == before
    play(page, MOVES[80:])
    assert cells(page) == list(replay(SETUP, MOVES).cells)
    stored = page.evaluate("({...localStorage})")
    assert records(stored) == records_of_the_engine(MOVES)
    assert PREFIX + "page.opening" not in stored


def test_every_board_is_played_from_a_link_and_from_home(visitor: Visitor) -> None:
    page, wake = hold_back_pyodide(visitor, "", new_browser(visitor))
    for board, (rules, size) in BOARDS.items():
        setup = Setup(rules, size, 2**64 - 1)
        page.evaluate("link => { location.hash = link; }", f"game={setup.name}")
        expect(page.locator("#subtitle")).to_contain_text("No records")
        page.wait_for_function(f"() => localStorage[twenty48.prefix + 'page.opening']?.includes('{board}')")
        move = legal_moves(setup, start(setup))[0]
        press(page, move)
        assert cells(page) == list(replay(setup, move).cells), board
        page.get_by_role("button", name="Menu").click()

    page.get_by_role("button", name="Daily board").click()
    assert cells(page) == list(start(SETUP).cells)
    page.go_back()
    page.get_by_role("button", name="Bigger boards").click()
    page.get_by_role("button", name="7×7").click()
    page.get_by_role("button", name="Play", exact=True).click()
    press(page, "LDRU")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#waking")).to_have_text("Not yet: the game is still loading.")
    before = page.evaluate(SCREEN)
    wake()
    assert (len(cells(page)), page.evaluate(SCREEN)) == (49, before)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert page.evaluate("history.state") == '[""]'


def test_a_failed_download_leaves_the_board_in_play_even_with_no_storage(visitor: Visitor) -> None:
    context = new_browser(
        visitor, init_script="Storage.prototype.setItem = () => { throw new Error('Full'); }"
    )
    context.route(WASM, lambda route: route.fulfill(body="Log in to this network"))
    page = context.new_page()
    page.add_init_script(NOTHING_STORED)
    page.goto(f"{visitor.url}#{LINK}", wait_until="commit")
    expect(page.locator("#waking")).to_contain_text("could not load")
    expect(page.locator("#trouble")).to_be_hidden()
    press(page, MOVES[:5])
    context.unroute(WASM)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_playable(page)
    assert cells(page) == list(replay(SETUP, MOVES[:5]).cells)


def test_a_saved_game_goes_on_from_its_cached_screen_and_its_clock_runs(visitor: Visitor) -> None:
    context = new_browser(visitor)
    earlier = visitor.open(LINK, context=context)
    play(earlier, MOVES[:10])
    earlier.goto("about:blank")

    page, wake = open_game(visitor, "daily", context)
    assert cells(page) == list(replay(SETUP, MOVES[:10]).cells)
    page.evaluate("fixedNow += 5000")
    press(page, MOVES[10:20])
    wake()
    assert cells(page) == list(replay(SETUP, MOVES[:20]).cells)
    texts = {key.removeprefix(PREFIX): text for key, text in page.evaluate("({...localStorage})").items()}
    assert _session(texts).profile.games.load(SLOT).attempt.elapsed == 5000


def test_a_tap_after_a_quick_swipe_is_answered(visitor: Visitor) -> None:
    page, _ = open_game(visitor, LINK, new_browser(visitor, touch=True))
    Fingers(page).swipe(MOVES[:6])
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#waking")).to_contain_text("Not yet")


def test_on_home_a_choice_is_kept_and_a_tap_that_waits_is_made_later(visitor: Visitor) -> None:
    page, wake = hold_back_pyodide(visitor, "daily=2026-12-26", new_browser(visitor))
    page.get_by_role("heading", name="Loading…").wait_for()  # That board has not opened.
    page.locator("[data-action=menu], [data-action=back]").click()
    page.get_by_role("button", name="5×5").click()
    page.get_by_role("button", name="Language").click()
    expect(page.locator("#waking")).to_contain_text("Not yet")
    wake()
    expect(page.get_by_role("dialog")).to_contain_text("Deutsch")
    assert "classic-5" in json.dumps(page.evaluate("localStorage[twenty48.prefix + 'settings']"))


def test_a_dialog_keeps_its_place_across_the_hand_over(visitor: Visitor) -> None:
    page, wake = hold_back_pyodide(visitor, "", new_browser(visitor))
    page.get_by_role("button", name="Bigger boards").click()
    place = "box => [box.offsetTop, box.offsetWidth]"
    before = page.locator(".dialog").evaluate(place)
    wake()
    expect(page.get_by_role("dialog")).to_contain_text("8×8")
    assert page.locator(".dialog").evaluate(place) == before


def test_an_opening_that_comes_late_leaves_pyodides_start_alone(visitor: Visitor) -> None:
    """Pyodide's loader borrows some of the browser's functions while it waits for its wasm."""
    context, held = new_browser(visitor), []
    context.route("**/opening.*.js", lambda route: held.append(route))
    page, wake = hold_back_pyodide(visitor, LINK, context)
    page.wait_for_function("() => !`${WebAssembly.instantiateStreaming}`.includes('native code')")
    held[0].continue_()
    wait_for_mark(page, "opened")
    press(page, MOVES[:5])
    wake()
    assert page.evaluate("performance.getEntriesByName('restored').length") == 1
    assert cells(page) == list(replay(SETUP, MOVES[:5]).cells)
