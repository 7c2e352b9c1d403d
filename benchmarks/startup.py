"""Start-up beside a stock PyScript page and the original JavaScript game.

    python -m benchmarks.startup [--original FOLDER] [--rounds N]

The pages take turns within one run, each served by a service worker, so trust the ratios more than the
milliseconds. FOLDER is a checkout of gabrielecirulli/2048. Needs the project's `test` extra.
"""

import argparse
import gzip
import hashlib
import json
import shutil
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser.harness import StaticHost, chromium_options, wait_for_mark, wait_until_offline_ready
from twenty48_web.site.build import SiteOptions, build_site
from twenty48_web.site.tools import node_modules, wheel

SLOWDOWNS = (1, 4)
WARM_UP_VISITS = 3
SETTLE_MS = 1500

REGISTER_WORKER = '<script>navigator.serviceWorker.register("sw.js")</script>'
CACHE_FIRST_WORKER = """
addEventListener("activate", event => event.waitUntil(clients.claim()));
addEventListener("fetch", event => event.respondWith((async () => {
    const cached = await caches.match(event.request);
    if (cached) return cached;
    const response = await fetch(event.request);
    await (await caches.open("all")).put(event.request, response.clone());
    return response;
})()));
"""
MARK_FIRST_TILES = """<script>
new MutationObserver((_, observer) => {
    performance.mark("painted");
    performance.mark("playable");
    observer.disconnect();
}).observe(document.querySelector(".tile-container"), {childList: true});
</script>"""


def write_stock_page(folder: Path) -> None:
    """Self-hosted PyScript and Pyodide with the full Babel wheel, and no game."""
    shutil.copytree(node_modules() / "@pyscript" / "core" / "dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    shutil.copy(wheel("micropip"), folder / "pyodide")
    shutil.copy(wheel("babel"), folder)

    # The lock file expects Pyodide's own build of micropip, which npm does not carry.
    lock_file = folder / "pyodide" / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(wheel("micropip").read_bytes()).hexdigest()
    lock_file.write_text(json.dumps(lock))

    config = {
        "interpreter": "./pyodide/pyodide.mjs",
        "packages": [f"./{wheel('babel').name}"],
    }
    (folder / "sw.js").write_text(CACHE_FIRST_WORKER)
    (folder / "index.html").write_text(f"""<!doctype html>{REGISTER_WORKER}
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{json.dumps(config)}'>
import babel.numbers
from pyscript import window
babel.numbers.format_decimal(2048, locale="en")
window.performance.mark("painted")
window.performance.mark("playable")
</script>""")


def write_original(checkout: Path, folder: Path) -> None:
    shutil.copytree(checkout, folder, ignore=shutil.ignore_patterns(".git"))
    page = folder / "index.html"
    html = page.read_text(encoding="utf-8")
    page.write_text(html.replace("<script", REGISTER_WORKER + MARK_FIRST_TILES + "<script", 1), "utf-8")
    (folder / "sw.js").write_text(CACHE_FIRST_WORKER)


def visit(page: Page, url: str) -> dict[str, float]:
    """Returns the time of each mark, in milliseconds."""
    page.goto("about:blank")
    page.wait_for_timeout(SETTLE_MS / 3)
    page.goto(url, wait_until="commit")
    # Polling would take the main thread from the very start that is being timed.
    marks: dict[str, float] = page.evaluate("""() => new Promise(done => new PerformanceObserver(() => {
        const marks = performance.getEntriesByType("mark").map(mark => [mark.name, mark.startTime]);
        if (marks.some(([name]) => name === "playable")) done(Object.fromEntries(marks));
    }).observe({type: "mark", buffered: true}))""")
    page.wait_for_timeout(SETTLE_MS)
    return marks


def compressed_bytes_before_playable(page: Page, host: StaticHost) -> int:
    urls = page.evaluate("""() => performance.getEntriesByType("resource")
        .filter(entry => entry.startTime < performance.getEntriesByName("playable")[0].startTime)
        .map(entry => entry.name)""")
    names = {"index.html", *(url.removeprefix(host.url) for url in urls)}
    return sum(len(gzip.compress((host.folder / name).read_bytes(), compresslevel=6)) for name in names)


def memory_in_play(page: Page, url: str) -> int:
    """The JavaScript heap with its array buffers, plus wasm memory."""
    visit(page, url)
    for key in ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown") * 10:
        page.keyboard.press(key)
    page.wait_for_timeout(3 * SETTLE_MS)  # Babel loads once the player rests.
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    wasm = page.evaluate("async () => (await twenty48.interpreter)._module.HEAP8.length")
    return int(heap["usedSize"] + heap.get("backingStorageSize", 0) + wasm)


def compare_warm_starts(page: Page, urls: dict[str, str], slowdown: int, rounds: int) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(rounds):
        for name, url in urls.items():
            for mark, time in visit(page, url).items():
                samples[name, mark].append(time)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    print(f"\nWarm start, CPU slowed {slowdown}x, medians of {rounds}")
    for mark, rival in (("playable", "stock"), ("painted", "original")):
        if rival in urls:
            ours, theirs = median(samples["ours", mark]), median(samples[rival, mark])
            print(f"  {mark:9}{ours:6.0f} ms; {rival:9}{theirs:6.0f} ms; ratio {ours / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--original", type=Path, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build_site(scratch / "ours", SiteOptions())
        write_stock_page(scratch / "stock")
        if arguments.original:
            write_original(arguments.original, scratch / "original")
        hosts = {folder.name: stack.enter_context(StaticHost(folder)) for folder in sorted(scratch.iterdir())}
        urls = {name: host.url for name, host in hosts.items()}
        urls["ours"] += "#play=classic-4"

        # A profile on disk, as players have: a private one keeps no compiled code between visits.
        chromium = stack.enter_context(sync_playwright()).chromium
        context = chromium.launch_persistent_context(scratch / "profile", **chromium_options())
        page = stack.enter_context(context).new_page()

        page.goto(urls["ours"])
        wait_for_mark(page, "playable")
        size = compressed_bytes_before_playable(page, hosts["ours"])
        print(f"Compressed bytes before playable on a first visit: {size / 1e6:.2f} MB")
        wait_until_offline_ready(page)
        print(f"JavaScript heap plus wasm memory in play: {memory_in_play(page, urls['ours']) / 1e6:.1f} MB")

        for url in [*urls.values()] * WARM_UP_VISITS:
            visit(page, url)
        for slowdown in SLOWDOWNS:
            compare_warm_starts(page, urls, slowdown, arguments.rounds)


if __name__ == "__main__":
    main()
