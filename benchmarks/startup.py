"""Start-up beside the last release, a stock PyScript page and the original JavaScript game.

    python -m benchmarks.startup [--original FOLDER] [--rounds N] [--only first|return]

The pages take turns within one run, so trust the ratios more than the milliseconds. FOLDER is a checkout of
gabrielecirulli/2048. Needs the project's `test` extra, and git's history for the last release.
"""

import argparse
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import cycle
from math import inf
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page, sync_playwright

from benchmarks.rivals import write_original, write_stock_page
from tests.browser.harness import (
    SUB_PATH,
    StaticHost,
    as_pages_sends,
    bytes_before_playable,
    chromium_options,
    wait_for_snapshot,
    wait_until_offline_ready,
)
from tests.browser.released import RELEASE, released_site
from twenty48_web.build.site import SiteOptions, build_site

GAMES = ("ours", RELEASE)
DAILY_LINK = "#daily=2026-10-26&beat=1472"
Line = tuple[float, int]
"""Mbit/s, and milliseconds of latency."""
LINES = ((1.6, 150), (12, 60))
KEYS = ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp")
EAGER_SECONDS = 0.02
HUMAN_SECONDS = (0.25, 0.2, 0.3, 0.25, 0.2, 0.7)
BABEL_SECONDS = 6
SLOWDOWN = 4
FIRST_VISITS = 5
WARM_UP_VISITS = 3
SETTLE_MS = 1000

# Polling would take the main thread from the very start that is being timed.
MARKS = """() => new Promise(done => new PerformanceObserver(() => {
    const marks = performance.getEntriesByType("mark").map(mark => [mark.name, mark.startTime]);
    if (marks.some(([name]) => name === "playable")) done(Object.fromEntries(marks));
}).observe({type: "mark", buffered: true}))"""

# A move is answered once a frame shows other tiles than its key found. The second selector is the original's.
WATCH_KEYS = """
const tiles = () => [...document.querySelectorAll("#tiles .tile, .tile-container .tile")]
    .map(tile => tile.className + tile.style.cssText).join();
window.waits = {key: [], task: []};
addEventListener("keydown", event => {
    waits.key.push([event.timeStamp, performance.now() - event.timeStamp]);
    const before = window.answeredAt ? "" : tiles();
    if (before) requestAnimationFrame(() => setTimeout(() => {
        if (tiles() !== before) window.answeredAt ??= performance.now();
    }));
}, true);
new PerformanceObserver(all => all.getEntries().map(one => waits.task.push([one.startTime, one.duration])))
    .observe({type: "longtask"});"""
LONGEST_WAITS = """Object.fromEntries(Object.entries(waits).map(([name, all]) =>
    [name, Math.max(1, ...all.filter(([start]) => start > answeredAt).map(([, length]) => length))]))"""

Samples = dict[str, dict[str, list[float]]]
"""By what was measured, and then by page."""


def new_samples() -> Samples:
    return defaultdict(lambda: defaultdict(list))


def address(name: str, host: StaticHost) -> str:
    return host.url + ("#play=classic-4" if name in GAMES else "")


def new_tab(context: BrowserContext, slowdown: int = 1) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def visit(page: Page, url: str) -> dict[str, float]:
    """Returns the time of each mark, in milliseconds."""
    page.goto(url, wait_until="commit")
    return dict(page.evaluate(MARKS))


def report(title: str, samples: Mapping[str, list[float]], unit: str, digits: int = 0) -> None:
    ours = median(samples["ours"])
    print(f"  {title}: {ours:.{digits}f} {unit}")
    for name in sorted(samples.keys() - {"ours"}):
        theirs = median(samples[name])
        print(f"    {ours / theirs:6.2f} of {name} ({theirs:.{digits}f} {unit})")


def press_until_answered(page: Page) -> float:
    """Returns the time at which the page had drawn its first move."""
    for key in cycle(KEYS):
        page.keyboard.press(key)
        if answered := page.evaluate("window.answeredAt"):
            return float(answered)
        time.sleep(EAGER_SECONDS)
    raise AssertionError


def play_through_the_start(page: Page) -> None:
    """Plays at a human pace until the last thing to load, Babel, has had time to."""
    end = inf
    for key, seconds in zip(cycle(KEYS), cycle(HUMAN_SECONDS)):
        page.keyboard.press(key)
        time.sleep(seconds)
        if page.evaluate("performance.getEntriesByName('playable').length"):
            end = min(end, time.monotonic() + BABEL_SECONDS)
        if time.monotonic() > end:
            return


def first_visit(browser: Browser, name: str, host: StaticHost, line: Line) -> dict[str, float]:
    host.requests.clear()
    page = new_tab(browser.new_context(), SLOWDOWN)
    megabits, latency = line
    speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), megabits * 125_000)
    conditions = {"offline": False, "latency": latency, **speeds}
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", conditions)
    page.add_init_script(WATCH_KEYS)
    page.goto(host.url + (DAILY_LINK if name in GAMES else ""), wait_until="commit")
    found = {"first move": press_until_answered(page)}
    if name in GAMES:
        play_through_the_start(page)
        found |= page.evaluate(LONGEST_WAITS) | page.evaluate(MARKS)
        found["before"] = sum(bytes_before_playable(page, host).values()) / 1e6
        wait_until_offline_ready(page)
        wait_for_snapshot(page)
        files = (host.folder / (path.removeprefix(SUB_PATH) or "index.html") for path in host.requests)
        found["in all"] = sum(len(as_pages_sends(file)) for file in files if file.is_file()) / 1e6
    return found


def compare_first_visits(
    chromium: BrowserType, hosts: Mapping[str, StaticHost], line: Line, rounds: int
) -> None:
    samples = new_samples()
    for _ in range(rounds):
        for name, host in hosts.items():
            with chromium.launch(**chromium_options()) as browser:
                for measure, value in first_visit(browser, name, host, line).items():
                    samples[measure][name].append(value)

    print(f"First visit at {line[0]} Mbit/s and {line[1]} ms, CPU slowed {SLOWDOWN}x, medians of {rounds}")
    for measure in ("painted", "first move", "playable"):
        report(measure, samples[measure], "ms")
    report("longest wait of a key after the first move", samples["key"], "ms")
    report("longest task after the first move", samples["task"], "ms")
    report("downloaded before playable", samples["before"], "MB", digits=2)
    report("downloaded in all, with the offline copy", samples["in all"], "MB", digits=2)


def install(context: BrowserContext, name: str, url: str) -> None:
    for _ in range(WARM_UP_VISITS):
        with new_tab(context) as page:
            visit(page, url)
            if name in GAMES:
                wait_until_offline_ready(page)
                wait_for_snapshot(page)
            page.wait_for_timeout(SETTLE_MS)


def memory_in_play(context: BrowserContext, url: str) -> float:
    """Megabytes of the JavaScript heap with its array buffers, plus wasm memory."""
    with new_tab(context) as page:
        visit(page, url)
        for key in ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown") * 10:
            page.keyboard.press(key)
        page.wait_for_timeout(5 * SETTLE_MS)  # Babel loads once the player rests.
        devtools = context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        wasm = page.evaluate("async () => (await twenty48.interpreter)._module.HEAP8.length")
        return float(heap["usedSize"] + heap.get("backingStorageSize", 0) + wasm) / 1e6


def time_returns(context: BrowserContext, urls: Mapping[str, str], slowdown: int, rounds: int) -> Samples:
    """Each visit is in a new tab, as a player's is. A reload would find the wasm still compiled."""
    samples = new_samples()
    for _ in range(rounds):
        for name, url in urls.items():
            with new_tab(context, slowdown) as page:
                page.wait_for_timeout(SETTLE_MS / 2)
                for mark, at in visit(page, url).items():
                    samples[mark][name].append(at)
                page.wait_for_timeout(SETTLE_MS / 2)
    return samples


def compare_returns(context: BrowserContext, urls: Mapping[str, str], slowdown: int, rounds: int) -> None:
    samples = time_returns(context, urls, slowdown, rounds)
    print(f"Return visit in a new tab, CPU slowed {slowdown}x, medians of {rounds}")
    report("painted", {name: times for name, times in samples["painted"].items() if name != "stock"}, "ms")
    report("playable", samples["playable"], "ms")
    moves = {
        name: [first_move(context, url, slowdown) for _ in range(rounds)]
        for name, url in urls.items()
        if name != "stock"
    }
    report(
        "first move, with the stock page's playable", moves | {"stock": samples["playable"]["stock"]}, "ms"
    )


def first_move(context: BrowserContext, url: str, slowdown: int) -> float:
    with new_tab(context, slowdown) as page:
        page.add_init_script(WATCH_KEYS)
        page.goto(url, wait_until="commit")
        answered = press_until_answered(page)
        page.evaluate(MARKS)
        page.goto("about:blank")  # The game caches its screen as the player leaves.
        return answered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--original", type=Path, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", choices=["first", "return"])
    arguments = parser.parse_args()

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build_site(scratch / "ours", SiteOptions())
        shutil.copytree(released_site(), scratch / RELEASE)
        write_stock_page(scratch / "stock")
        if arguments.original:
            write_original(arguments.original, scratch / "original")
        folders = sorted(scratch.iterdir())
        hosts = {folder.name: stack.enter_context(StaticHost(folder, like_pages=True)) for folder in folders}
        chromium = stack.enter_context(sync_playwright()).chromium

        if arguments.only != "return":
            with_a_game = {name: host for name, host in hosts.items() if name != "stock"}
            for line in LINES:
                compare_first_visits(chromium, with_a_game, line, min(arguments.rounds, FIRST_VISITS))
        if arguments.only != "first":
            # A profile on disk, as players have: a private one keeps no compiled code between visits.
            profile = chromium.launch_persistent_context(scratch / "profile", **chromium_options())
            context = stack.enter_context(profile)
            urls = {name: address(name, host) for name, host in hosts.items()}
            for name, url in urls.items():
                install(context, name, url)
            for slowdown in (1, SLOWDOWN):
                compare_returns(context, urls, slowdown, arguments.rounds)
            print("JavaScript heap plus wasm memory")
            report("in play", {name: [memory_in_play(context, urls[name])] for name in GAMES}, "MB", digits=1)


if __name__ == "__main__":
    main()
