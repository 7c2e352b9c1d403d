"""The bot lab's speed: from "Run" to a first move, a bot beside CPython, and the page's longest task.

    python -m benchmarks.lab [--rounds N] [--examples NAME ...]

Needs the project's `test` extra. `--examples` also tests those built-in bots in the lab, and compares each
seed's score with the stored one. The learner and the coach take many minutes.
"""

import argparse
import re
import time
from statistics import median

from playwright.sync_api import Page

from benchmarks.in_page import visiting_a_fresh_build
from tests.browser.harness import DESKTOP, reload, wait_for_snapshot
from twenty48.bots.runner import Bot, Output
from twenty48.lab.course import built_in_scores, solution
from twenty48_console.bench.worker import BUILT_IN, built_in_source

SETTLE_MS = 3000
PLAYABLE = "performance.getEntriesByName('playable')[0].startTime"

# The time until the board shows the first move of a new game.
RUN = """async () => {
    const nextChange = () => new Promise(done => new MutationObserver(done).observe(
        document.getElementById("board"), {subtree: true, attributeFilter: ["data-value"]}));
    const began = performance.now();
    document.querySelector("[data-action=run]").click();
    await nextChange();
    return performance.now() - began;
}"""
OPEN_AND_RUN = f"""async () => {{
    const began = performance.now();
    location.hash = "lab";
    while (!document.getElementById("code")) await new Promise(done => setTimeout(done, 5));
    return [performance.now() - began, await ({RUN})()];
}}"""
# Browsers report only tasks of 50 ms or more.
WATCH_TASKS = """() => {
    window.longTasks = [];
    new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
        .observe({type: "longtask"});
}"""
TIMED = """
import time
from twenty48 import bench
began = time.perf_counter()
bench(choose, games=20)
print("took", time.perf_counter() - began)
"""


def starts(page: Page, rounds: int) -> None:
    samples = []
    for _ in range(rounds):
        page.evaluate("location.hash = ''")
        reload(page)
        page.wait_for_timeout(SETTLE_MS)
        opening, at_once = page.evaluate(OPEN_AND_RUN)
        later = page.evaluate(RUN)
        page.click("[data-action=open_step][data-value='1']")  # This starts another worker.
        page.wait_for_timeout(SETTLE_MS)
        samples.append((page.evaluate(PLAYABLE), opening, at_once, page.evaluate(RUN), later))
    playable, opening, at_once, rested, later = map(median, zip(*samples, strict=True))
    print(f"A return visit is playable:          {playable:6.0f} ms")
    print(f"The lab opens:                       {opening:6.0f} ms")
    print(f"A first move, Run pressed at once:   {at_once:6.0f} ms, {at_once / playable:.2f} of playable")
    print(f"A first move, Run pressed after 3 s: {rested:6.0f} ms, {rested / playable:.2f} of playable")
    print(f"A first move of a later run:         {later:6.0f} ms")


def speed(page: Page, rounds: int) -> None:
    for step in (4, 5):
        ratios = []
        for turn in range(rounds):
            code, output = f"{solution(step).code}{TIMED}print('round {turn}')", Output()
            Bot(code).load(output)
            page.fill("#code", code)
            page.click("[data-action=run]")
            page.wait_for_selector(f"[role=log]:has-text('round {turn}')")
            in_lab = page.text_content("[role=log]") or ""
            page.click("[data-action=stop]")
            ratios.append(float(output.take().split()[1]) / float(in_lab.split()[1]))
        print(f"Step {step}'s solution runs at {median(ratios):.2f} of CPython's speed")


def test(page: Page, code: str) -> list[int]:
    page.fill("#code", code)
    page.click("[data-action=test]")
    page.wait_for_selector("#lab-mean, .lab [role=alert]", timeout=0)
    labels = page.eval_on_selector_all(".lab-plot button", "bars => bars.map(bar => bar.title)")
    return [int(re.sub(r"\D", "", label.partition("Score")[2])) for label in labels]


def tasks(page: Page) -> None:
    page.evaluate(WATCH_TASKS)
    for step in range(1, 8):
        began = time.monotonic()
        test(page, solution(step).code)
        print(f"Testing step {step}'s solution takes {time.monotonic() - began:.1f} s")
    test(page, "def choose(cells, legal):\n    print(cells)\n    return legal[0]\n")
    page.click("[data-action=run]")
    page.wait_for_timeout(SETTLE_MS)
    print("Tasks of 50 ms or more in the page meanwhile:", page.evaluate("longTasks") or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--examples", nargs="+", choices=BUILT_IN, default=[])
    arguments = parser.parse_args()
    with visiting_a_fresh_build() as visitor:
        page = visitor.open("lab", viewport=DESKTOP, service_workers=True)
        page.wait_for_selector("#code")
        wait_for_snapshot(page)
        if arguments.rounds:
            starts(page, arguments.rounds)
            speed(page, arguments.rounds)
            tasks(page)
        for name in arguments.examples:
            is_same = test(page, built_in_source(name)) == built_in_scores()[name]
            print(f"{name}: {'the same' if is_same else 'NOT the same'} scores as in the terminal")


if __name__ == "__main__":
    main()
