"""The cost of a move in the page, beside the original JavaScript game.

    python -m benchmarks.move [--original FOLDER]

FOLDER is a checkout of gabrielecirulli/2048. Both games get real key presses at the same pace, in turns
within one run. The time is the main thread's CPU time: script, style, layout, paint and animation frames.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import Page

from benchmarks.in_page import percentile, python, visiting_a_fresh_build, wait_for_babel
from tests.browser.harness import StaticHost, Visitor, cells
from tests.browser.playing import KEYS
from tests.vectors import MARATHON
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.slide import slide

ROUNDS = 5
MOVES_A_ROUND = 30
PACE_MS = 250
LATENCY_MOVES = 600
LATENCY_ROUNDS = 6
CORNER_PLAY = "LDRD" * 6 + "U"
MEMORY_MOVES = 10_000
METRICS = ("TaskDuration", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration")

WATCH_LATENCY = """selector => {
    window.latencies = [];
    let pressed;
    addEventListener("keydown", event => pressed = event.timeStamp, true);
    new MutationObserver(() => latencies.push(performance.now() - pressed))
        .observe(document.querySelector(selector), {attributes: true, childList: true, subtree: true});
}"""
PLAY_QUICKLY = """async keys => {
    for (const [index, key] of keys.entries()) {
        document.querySelector("dialog[open] button.primary")?.click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, code: key, bubbles: true}));
        if (index % 20 === 0) await new Promise(requestAnimationFrame);
    }
}"""


def open_original(visitor: Visitor, folder: Path) -> Page:
    page = visitor.context().new_page()
    page.goto(StaticHost(folder).url)
    return page


def original_cells(page: Page) -> list[int]:
    columns = json.loads(page.evaluate("localStorage.gameState"))["grid"]["cells"]
    return [tile["value"] if tile else 0 for row in zip(*columns, strict=True) for tile in row]


def legal_key(board: list[int], turn: int) -> str:
    """Round the clock, passing over moves that would change nothing."""
    moves = ("LDRU" * 2)[turn % 4 :]
    return KEYS[next(move for move in moves if slide(CLASSIC, 4, tuple(board), move)[0] != tuple(board))]


def time_moves(page: Page, read_cells: Callable[[Page], list[int]]) -> list[dict[str, float]]:
    """Milliseconds for each move of a new game, from its key press until the next is due."""
    page.bring_to_front()
    page.get_by_text("New game").first.click()
    if page.locator("dialog[open]").count():
        page.locator("dialog[open] button.primary").click()
    page.wait_for_timeout(1000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks() -> dict[str, float]:
        return {
            each["name"]: each["value"] * 1000 for each in devtools.send("Performance.getMetrics")["metrics"]
        }

    samples = []
    for turn in range(MOVES_A_ROUND):
        key = legal_key(read_cells(page), turn)
        before = clocks()
        page.keyboard.press(key)
        page.wait_for_timeout(PACE_MS)
        after = clocks()
        samples.append({name: after[name] - before[name] for name in METRICS})
    devtools.detach()
    return samples


def compare_moves(visitor: Visitor, original: Path | None) -> None:
    ours = visitor.open("play=classic-4")
    wait_for_babel(ours)
    games = {"ours": (ours, cells)}
    if original:
        games["original"] = (open_original(visitor, original), original_cells)
    samples: dict[str, list[dict[str, float]]] = {name: [] for name in games}
    for _ in range(ROUNDS):
        for name, (page, read_cells) in games.items():
            samples[name] += time_moves(page, read_cells)
    print(f"Main-thread time for a move, mean of {ROUNDS * MOVES_A_ROUND}")
    means = {
        name: [mean(move[metric] for move in moves) for metric in METRICS] for name, moves in samples.items()
    }
    for name, (total, script, style, layout) in means.items():
        print(f"  {name:9}{total:6.2f} ms (script {script:.2f}, style {style:.2f}, layout {layout:.2f})")
    if original:
        print(f"  ratio    {means['ours'][0] / means['original'][0]:6.2f}")
    visitor.close()


def compare_latency(visitor: Visitor, original: Path | None) -> None:
    ours = visitor.open("play=classic-5")
    wait_for_babel(ours)
    ours.evaluate(WATCH_LATENCY, "#board")
    pages = {"ours": ours}
    if original:
        pages["original"] = open_original(visitor, original)
        pages["original"].evaluate(WATCH_LATENCY, ".score-container")
    for _ in range(LATENCY_ROUNDS):
        for page in pages.values():
            press_slowed_down(page)
    print("Key to updated DOM, CPU slowed 4x")
    for name, page in pages.items():
        times = page.evaluate("latencies")
        slowest = percentile(times, 0.99)
        print(
            f"  {name:9}median {median(times):.1f} ms, 99th percentile {slowest:.1f} ms, {len(times)} moves"
        )
    visitor.close()


def press_slowed_down(page: Page) -> None:
    page.bring_to_front()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for turn in range(LATENCY_MOVES // LATENCY_ROUNDS):
        if (way_on := page.locator("dialog[open] button.primary, .game-over .retry-button")).count():
            measured = page.evaluate("latencies.length")
            way_on.click()
            page.wait_for_timeout(PACE_MS)
            page.evaluate("measured => { latencies.length = measured; }", measured)
        page.keyboard.press(KEYS[CORNER_PLAY[turn % len(CORNER_PLAY)]])
        page.wait_for_timeout(PACE_MS / 2)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def measure_memory(visitor: Visitor) -> None:
    page = visitor.open(f"game={MARATHON.setup.name}")
    wait_for_babel(page)
    devtools = page.context.new_cdp_session(page)
    print("Memory")
    step = MEMORY_MOVES // 2
    for played in range(step, 3 * step + 1, step):
        page.evaluate(PLAY_QUICKLY, [KEYS[move] for move in MARATHON.moves[played - step : played]])
        objects = python(page, "gc.collect(); len(gc.get_objects())")
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        wasm = page.evaluate("async () => (await twenty48.interpreter)._module.HEAP8.length") / 1e6
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        print(f"  move {played:6}: heap {heap:.1f} MB, wasm {wasm:.1f} MB, {nodes} nodes, {objects} objects")
    visitor.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--original", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    with visiting_a_fresh_build() as visitor:
        compare_moves(visitor, arguments.original)
        compare_latency(visitor, arguments.original)
        measure_memory(visitor)


if __name__ == "__main__":
    main()
