"""What a player does and sees: keys, swipes, controls found by name, dialogs and toasts."""

import re
from datetime import UTC, datetime
from typing import Any

from playwright.sync_api import BrowserContext, Locator, Page, expect

from tests.browser.harness import PREFIX, START_TIMEOUT_MS, Visitor, cells, wait_for_mark
from tests.vectors import Vector
from twenty48.rules.position import replay

# Every wait is for a condition, so patience costs nothing unless the machine is busy.
expect.set_options(timeout=START_TIMEOUT_MS / 2)

CHRISTMAS_NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
KEYS = {"L": "ArrowLeft", "U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "Z": "Backspace"}
"""Strings of moves are written in these letters. Z is an undo."""

COUNT_PERSIST = """
window.timesAsked = 0;
if (navigator.storage) navigator.storage.persist = async () => Boolean(++timesAsked);"""
"""An init script that counts requests for persistent storage."""

_HEADINGS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
_SWIPE_PIXELS = 70

# A toast leaves after a few seconds, so tests read a log of them.
_LOG_TOASTS = """
window.toastsShown = [];
addEventListener("DOMContentLoaded", () => {
    const shelf = document.getElementById("toasts");
    const log = changes => changes.forEach(change =>
        change.addedNodes.forEach(toast => toastsShown.push(toast.textContent)));
    if (shelf) new MutationObserver(log).observe(shelf, {childList: true});
});"""


def new_browser(visitor: Visitor, **options: Any) -> BrowserContext:
    """A fresh profile, at noon on Christmas Day and without motion unless `options` say otherwise."""
    context = visitor.context(**{"now": CHRISTMAS_NOON, "reduced_motion": "reduce", **options})
    context.add_init_script(_LOG_TOASTS)
    return context


def arrive(visitor: Visitor, fragment: str = "", **options: Any) -> Page:
    page = visitor.open(fragment, context=new_browser(visitor, **options))
    _wait_for_dates(page)
    return page


def _wait_for_dates(page: Page) -> None:
    """These screens are full of dates and durations, which Babel writes once it has come."""
    if page.evaluate("location.hash").startswith(("#calendar", "#statistics")):
        wait_for_mark(page, "formatted")


def link_to(game: Vector) -> str:
    return f"game={game.setup.name}"


def history_settled(page: Page) -> None:
    """A dialog puts an entry on the history, and takes it off, a moment after it opens and closes."""
    page.wait_for_function(
        "() => history.state?.includes('#dialog') === document.querySelector('dialog').open"
    )


def visit(page: Page, fragment: str) -> None:
    """Follows a link in the open tab."""
    history_settled(page)
    page.evaluate(
        """fragment => new Promise(done => {
            if (location.hash.slice(1) === fragment) done();
            addEventListener("hashchange", () => setTimeout(done), {once: true});
            location.hash = fragment;
        })""",
        fragment,
    )
    _wait_for_dates(page)


def deal(page: Page, game: Vector) -> None:
    """Opens a board that has no game yet, with the luck to draw the seed of `game`."""
    page.evaluate(
        """seed => {
            crypto.getRandomValues = bytes => {
                delete crypto.getRandomValues;
                new DataView(bytes.buffer).setBigUint64(0, BigInt(seed));
                return bytes;
            };
        }""",
        str(game.setup.seed),
    )
    visit(page, f"play={game.setup.board}")
    expect_position(page, game, 0)


def press(page: Page, moves: str) -> None:
    """With real key presses."""
    for move in moves:
        page.keyboard.press(KEYS[move])


def play(page: Page, moves: str, *, milliseconds_apart: int = 0) -> None:
    """With key events made in the page, which is many times faster than `press`."""
    page.evaluate(
        """async ([keys, pause]) => {
            for (const key of keys) {
                const init = {key, code: key, bubbles: true, cancelable: true};
                document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
                if (pause) await new Promise(done => setTimeout(done, pause));
            }
        }""",
        [[KEYS[move] for move in moves], milliseconds_apart],
    )


def play_to_the_end(page: Page, game: Vector) -> None:
    """From the start of `game`, going on past the goal."""
    goal_at = game.first_made.get(game.setup.goal, len(game.moves))
    play(page, game.moves[:goal_at])
    if game.moves[goal_at:]:
        click(page, "Keep going")
        play(page, game.moves[goal_at:])
    expect_position(page, game)


class Fingers:
    """Real touches, for a page opened with `touch=True`."""

    def __init__(self, page: Page) -> None:
        self._devtools = page.context.new_cdp_session(page)
        self.middle = middle_of(page.locator("#board"))

    def drag(self, *paths: list[tuple[float, float]], lift: bool = True) -> None:
        """One path of points for each finger."""
        for step, points in enumerate(zip(*paths, strict=True)):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            self._send("touchMove" if step else "touchStart", touches)
        if lift:
            self.lift()

    def lift(self) -> None:
        self._send("touchEnd", [])

    def path(self, *offsets: tuple[float, float]) -> list[tuple[float, float]]:
        """From the middle of the board through points at `offsets` from it."""
        x, y = self.middle
        return [(x, y), *((x + dx, y + dy) for dx, dy in offsets)]

    def swipe(self, moves: str) -> None:
        for move in moves:
            dx, dy = _HEADINGS[move]
            self.drag(self.path((dx * _SWIPE_PIXELS, dy * _SWIPE_PIXELS)))

    def _send(self, kind: str, touches: list[dict[str, float]]) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def middle_of(element: Locator) -> tuple[float, float]:
    area = element.bounding_box()
    assert area
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


def control(page: Page, name: str) -> Locator:
    """The button or link whose accessible name starts with `name`: in the dialog, if one is open."""
    within = page.locator("dialog[open], body:not(:has(dialog[open])) > main")
    start = re.compile("^" + re.escape(name))
    return within.get_by_role("button", name=start).or_(within.get_by_role("link", name=start))


def look(page: Page) -> None:
    """A second passes on the page's stopwatch, so that the next tap is not the end of a double tap."""
    page.evaluate(
        """() => {
            window.realNow ??= performance.now.bind(performance);
            window.lookedFor = (window.lookedFor ?? 0) + 1000;
            if (!window.watch) performance.now = () => realNow() + lookedFor;
        }"""
    )


def click(page: Page, *names: str) -> None:
    for name in names:
        look(page)
        control(page, name).click()
        _wait_for_dates(page)


def download(page: Page, name: str) -> bytes:
    """The file that a control hands over."""
    with page.expect_download() as started:
        click(page, name)
    return started.value.path().read_bytes()


def choose_file(page: Page, name: str, content: bytes) -> None:
    """In the picker that a control opens."""
    with page.expect_file_chooser() as picker:
        click(page, name)
    picker.value.set_files({"name": "chosen.txt", "mimeType": "text/plain", "buffer": content})


def dialog(page: Page) -> Locator:
    return page.locator("dialog[open]")


def expect_dialog(page: Page, title: str) -> None:
    expect(dialog(page).locator("h2")).to_have_text(title)


def expect_no_dialog(page: Page) -> None:
    expect(dialog(page)).to_have_count(0)


def expect_screen(page: Page, title: str) -> None:
    expect(page.locator("h1")).to_have_text(title)


def expect_position(page: Page, game: Vector, moves: int | None = None) -> None:
    """The board and the score after so many moves of `game`, or at its end."""
    tiles, score = (game.cells, game.score) if moves is None else replay(game.setup, game.moves[:moves])[:2]
    expect(page.locator("#score")).to_have_attribute("data-value", str(score))
    page.wait_for_function(
        "tiles => [...document.querySelectorAll('#board [role=gridcell]')]"
        ".map(cell => cell.dataset.value).join() === tiles.join()",
        arg=list(tiles),
    )


def value(page: Page, element_id: str) -> int:
    """Of `score`, `best` or `undo`."""
    return int(page.locator(f"#{element_id}").get_attribute("data-value") or "")


def expect_tiles_drawn_true(page: Page) -> None:
    """When motion ends, each cell has its own tile on it, and no other tile is to be seen."""
    page.wait_for_function("() => !document.getElementById('tiles').getAnimations({subtree: true}).length")
    drawn = page.evaluate(
        """() => {
            const cells = [...document.querySelectorAll("#board [role=gridcell]")];
            const isOn = (tile, cell) => ["left", "top", "width"].every(side =>
                Math.abs(tile.getBoundingClientRect()[side] - cell.getBoundingClientRect()[side]) < 2);
            return [...document.getElementById("tiles").children]
                .filter(tile => tile.getBoundingClientRect().width > 0)
                .map(tile => [cells.findIndex(cell => isOn(tile, cell)), Number(tile.textContent)]);
        }"""
    )
    position = cells(page)
    assert sorted(drawn) == [[cell, tile] for cell, tile in enumerate(position) if tile]


def figures(within: Locator) -> dict[str, str]:
    """Labelled numbers, as in the end dialog and in Statistics."""
    expect(within.locator("dt").first).to_be_visible()
    labels, numbers = (within.locator(tag).all_text_contents() for tag in ("dt", "dd"))
    return dict(zip(labels, numbers, strict=True))


def toasts(page: Page, containing: str = "") -> list[str]:
    """Those shown since the page was loaded."""
    return [words for words in page.evaluate("toastsShown") if containing in words]


def expect_toast(page: Page, words: str) -> None:
    page.wait_for_function("words => toastsShown.some(toast => toast.includes(words))", arg=words)


def saved(page: Page, *kinds: str) -> dict[str, str]:
    """The stored entries whose keys start with one of `kinds`, by key less the site's prefix."""
    stored = {key.removeprefix(PREFIX): text for key, text in page.evaluate("Object.entries(localStorage)")}
    return {key: text for key, text in stored.items() if key.startswith(kinds)}


def records(page: Page) -> dict[str, str]:
    """All that is stored of bests, results, crowns, history and the games that count toward them."""
    return saved(page, "bests.", "ledger.", "daily.", "crowns", "history.", "game.board.", "game.daily.")
