"""The cost of a move in the page, beside the last release and the original JavaScript game.

    python -m benchmarks.move [--original FOLDER]

FOLDER is a checkout of gabrielecirulli/2048. All play the same game, by real key presses at a steady pace,
in turns within one run. The time is the main thread's CPU time: script, style, layout, paint and frames.
"""

import argparse
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.in_page import percentile, python, visiting_a_fresh_build, wait_for_babel
from tests.browser.harness import START_TIMEOUT_MS, StaticHost, Visitor, cells, wait_until_playable
from tests.browser.playing import KEYS
from tests.browser.released import RELEASE, released_site
from tests.vectors import MARATHON, quick_daily
from twenty48 import replay, slide

ROUNDS = 7
MOVES_A_ROUND = 40
PACES_MS = (80, 250)
TAIL_MS = 1000
"""The time after a round's last key that still counts, so that no work is left out by being put off."""
DAY = "2026-10-01"
DAY_IN_WORDS = "Oct 1, 2026"
"""Either release shows this once Babel, the last thing that it loads, is up."""
SETUP = quick_daily(DAY).setup
LATENCY_PACE_MS = 125
LATENCY_MOVES = 600
LATENCY_ROUNDS = 6
CORNER_PLAY = "LDRD" * 6 + "U"
MEMORY_MOVES = 10_000
TIMES = ("TaskDuration", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
COUNTS = ("RecalcStyleCount", "LayoutCount")

RESTART_OURS = """() => {
    document.querySelector("[data-action=new_game]").click();
    document.querySelector("dialog[open] button.primary")?.click();
}"""
RESTART_ORIGINAL = """draws => {
    Math.random = () => draws.shift();
    document.querySelector(".restart-button").click();
}"""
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


class Rival(NamedTuple):
    page: Page
    restart: Callable[[], object]
    read_cells: Callable[[Page], list[int]]


def round_the_clock() -> str:
    """Left, down, right and up in turn, passing over moves that would change nothing."""
    moves = ""
    for turn in range(MOVES_A_ROUND):
        board = replay(SETUP, moves).cells
        in_turn = ("LDRU" * 2)[turn % 4 :]
        moves += next(move for move in in_turn if slide(SETUP.rules, board, move)[0] != board)
    return moves


def original_draws(moves: str) -> list[float]:
    """The random numbers that deal the original our tiles. It draws a value, then a cell by columns."""
    by_columns = sorted(range(16), key=lambda cell: cell % 4)
    boards = [replay(SETUP, moves[:played]).cells for played in range(len(moves) + 1)]
    slid = [(0,) * 16] + [slide(SETUP.rules, boards[turn], move)[0] for turn, move in enumerate(moves)]
    draws = []
    for before, after in zip(slid, boards, strict=True):
        free = [cell for cell in by_columns if not before[cell]]
        for cell in [cell for cell in free if after[cell]]:
            draws += [0 if after[cell] == 2 else 0.95, (free.index(cell) + 0.5) / len(free)]
            free.remove(cell)
    return draws


def open_ours(visitor: Visitor, url: str) -> Rival:
    page = visitor.context().new_page()
    page.goto(f"{url}#daily={DAY}")
    wait_until_playable(page)
    page.get_by_text(DAY_IN_WORDS).wait_for(timeout=START_TIMEOUT_MS)
    return Rival(page, lambda: page.evaluate(RESTART_OURS), cells)


def time_a_round(rival: Rival, moves: str, pace_ms: int) -> dict[str, float]:
    """The milliseconds and the counts for one move, as a mean over a new game's first moves."""
    page = rival.page
    page.bring_to_front()
    rival.restart()
    page.wait_for_timeout(2 * TAIL_MS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks() -> dict[str, float]:
        values = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
        return {name: values[name] * (1000 if name in TIMES else 1) for name in TIMES + COUNTS}

    before, began = clocks(), time.monotonic()
    for turn, move in enumerate(moves):
        time.sleep(max(0, began + turn * pace_ms / 1000 - time.monotonic()))
        page.keyboard.press(KEYS[move])
    time.sleep(TAIL_MS / 1000)
    after = clocks()
    devtools.detach()
    assert rival.read_cells(page) == list(replay(SETUP, moves).cells), "it played another game"
    return {name: (after[name] - before[name]) / len(moves) for name in after}


def compare_moves(
    visitor: Visitor, released_url: str, original: Path | None, paces: Sequence[int] = PACES_MS
) -> None:
    moves = round_the_clock()
    rivals = {"ours": open_ours(visitor, visitor.url), RELEASE: open_ours(visitor, released_url)}
    if original:
        page, draws = open_original(visitor, original), original_draws(moves)
        rivals["original"] = Rival(page, lambda: page.evaluate(RESTART_ORIGINAL, draws), original_cells)
    for pace_ms in paces:
        rounds: dict[str, list[dict[str, float]]] = {name: [] for name in rivals}
        for _ in range(ROUNDS):
            for name, rival in rivals.items():
                rounds[name].append(time_a_round(rival, moves, pace_ms))
        print(f"Main-thread time for a move, keys {pace_ms} ms apart, median of {ROUNDS} rounds")
        print_rounds(rounds)
    visitor.close()


def print_rounds(rounds: dict[str, list[dict[str, float]]]) -> None:
    medians = {
        name: [median(each[metric] for each in samples) for metric in TIMES + COUNTS]
        for name, samples in rounds.items()
    }
    for name, (total, script, style, layout, restyles, layouts) in medians.items():
        ratio = "" if name == "ours" else f"; ours is {medians['ours'][0] / total:.2f} of it"
        print(
            f"  {name:9}{total:6.2f} ms{ratio} (script {script:.2f}, style {style:.2f}, layout {layout:.2f}; "
            f"{restyles:.1f} restyles, {layouts:.1f} layouts)"
        )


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
            page.wait_for_timeout(2 * LATENCY_PACE_MS)
            page.evaluate("measured => { latencies.length = measured; }", measured)
        page.keyboard.press(KEYS[CORNER_PLAY[turn % len(CORNER_PLAY)]])
        page.wait_for_timeout(LATENCY_PACE_MS)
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
        with StaticHost(released_site()) as host:
            compare_moves(visitor, host.url, arguments.original)
        compare_latency(visitor, arguments.original)
        measure_memory(visitor)


if __name__ == "__main__":
    main()
