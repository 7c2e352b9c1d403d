"""Replays, the coach and a well-used profile, in the page: `python -m benchmarks.page`."""

import random
from statistics import median

from playwright.sync_api import Page

from benchmarks.in_page import visiting_a_fresh_build, wait_for_babel
from benchmarks.saves import new_profile, veteran_profile
from tests.browser.harness import Visitor, reload
from tests.browser.playing import KEYS
from tests.vectors import DAILY_PAST_4096, MARATHON, replay_fragment
from twenty48.rules.recording import Recording, encode
from twenty48.sharing.links import replay_file

ROUNDS = 7
JUMPS = 200
HINTS = 40

# Records when a selector first matches, and every gap between two turns of the event loop's timers.
OBSERVE = """
window.seen = selector => new Promise(done => {
    const check = () => document.querySelector(selector) && done(performance.now());
    new MutationObserver(check).observe(document, {childList: true, subtree: true});
    check();
});
window.timed = async (act, selector) => {
    let began = performance.now(), last = began, longestTask = 0;
    const beat = () => {
        longestTask = Math.max(longestTask, performance.now() - last);
        last = performance.now();
    };
    const pulse = setInterval(beat);
    act();
    const ended = await seen(selector);
    beat();
    clearInterval(pulse);
    return [ended - began, longestTask];
};
window.viewerOpened = seen("#slider");
"""
PLAYABLE = "performance.getEntriesByName('playable')[0].startTime"
TIME_JUMPS = """moves => moves.map(move => {
    const slider = document.getElementById("slider"), began = performance.now();
    slider.value = move;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
    document.body.getBoundingClientRect();
    return performance.now() - began;
})"""
TIME_KEYS = """keys => {
    const began = performance.now();
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    return (performance.now() - began) / keys.length;
}"""


def timed(page: Page, act: str, selector: str) -> tuple[float, float]:
    """Milliseconds from `act` until `selector` matches, and the longest that the page was held meanwhile."""
    elapsed, longest_task = page.evaluate(f"selector => timed(() => {{ {act} }}, selector)", selector)
    return elapsed, longest_task


def measure_replays(visitor: Visitor) -> None:
    page = visitor.open(
        replay_fragment(Recording(MARATHON.setup, MARATHON.moves[:2000])), init_script=OBSERVE
    )
    delays = []
    for _ in range(ROUNDS):
        reload(page)
        delays.append(page.evaluate(f"async () => await viewerOpened - {PLAYABLE}"))
    print(f"A 2,000-move replay opens {median(delays):.0f} ms after playable (median of {ROUNDS})")

    page.evaluate("location.hash = 'statistics'")
    file = {
        "name": "replay.txt",
        "mimeType": "text/plain",
        "buffer": replay_file(MARATHON.recording).encode(),
    }
    page.locator("#picker").set_input_files(file)
    page.wait_for_selector("#progress")
    elapsed, longest_task = timed(page, "", "#slider")
    jumps = page.evaluate(TIME_JUMPS, random.Random(1).sample(range(len(MARATHON.moves)), JUMPS))
    print(f"The 100,000-move replay loads in {elapsed / 1000:.1f} s; longest task {longest_task:.0f} ms")
    print(f"  a jump: median {median(jumps):.1f} ms, slowest of {JUMPS} {max(jumps):.1f} ms")
    visitor.close()


def measure_coach(visitor: Visitor) -> None:
    firsts = []
    for _ in range(ROUNDS):
        visitor.close()
        page = visitor.open("play=classic-4", init_script=OBSERVE)
        wait_for_babel(page)
        page.get_by_role("button", name="Hint").click()
        firsts.append(timed(page, "document.querySelector('[data-action=agree]').click()", ".move-arrow"))
    hints = []
    for _ in range(HINTS):
        page.keyboard.press(KEYS[page.get_attribute(".move-arrow", "data-move")])
        hints.append(timed(page, "document.querySelector('[data-action=hint]').click()", ".move-arrow"))
    for label, samples in (("A page's first hint", firsts), ("A later hint", hints)):
        times, tasks = zip(*samples, strict=True)
        print(f"{label}: median {median(times):.0f} ms, slowest {max(times):.0f}; task {max(tasks):.0f}")

    game = Recording(DAILY_PAST_4096.setup, DAILY_PAST_4096.moves[:1000])
    elapsed, longest_task = timed(page, f"location.hash = 'review={encode(game)}'", "#story")
    print(f"A 1,000-move review takes {elapsed / 1000:.1f} s; longest task {longest_task:.0f} ms")
    visitor.close()


def compare_profiles(visitor: Visitor) -> None:
    profiles = {"new": new_profile(), "veteran": veteran_profile()}
    pages = {name: visitor.open("play=classic-6", storage=texts) for name, texts in profiles.items()}
    starts: dict[str, list[float]] = {name: [] for name in pages}
    moves: dict[str, list[float]] = {name: [] for name in pages}
    for _ in range(ROUNDS):
        for name, page in pages.items():
            reload(page)
            starts[name].append(page.evaluate(PLAYABLE))
            wait_for_babel(page)
            moves[name].append(page.evaluate(TIME_KEYS, [KEYS[move] for move in "LDRD" * 10]))
    print("The 100,000-move game and ten years of dailies, against a new profile")
    for label, samples in (("start", starts), ("move and save", moves)):
        new, veteran = median(samples["new"]), median(samples["veteran"])
        print(f"  {label}: {veteran:.2f} ms against {new:.2f} ms; ratio {veteran / new:.2f}")


def main() -> None:
    with visiting_a_fresh_build() as visitor:
        measure_replays(visitor)
        measure_coach(visitor)
        compare_profiles(visitor)


if __name__ == "__main__":
    main()
