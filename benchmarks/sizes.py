"""The cost of a move on the largest board, beside one on 4×4. From the project's root:

    python -m benchmarks.sizes

Each board plays a linked game by real key presses, round the clock, so that most tiles move each time.
The timed moves follow some untimed ones. The time is the main thread's CPU time, as in `move`.
"""

import sys
import time
from statistics import median

from playwright.sync_api import Page

from benchmarks.in_page import visiting_a_fresh_build
from benchmarks.move import PLAY_QUICKLY
from tests.browser.harness import cells
from tests.browser.playing import KEYS
from twenty48.rules.history import History
from twenty48.rules.position import Setup
from twenty48.rules.rulesets import CLASSIC

MOST_RATIO = 3
ROUNDS = 7
MOVES_A_ROUND = 20
PACE_SECONDS = 0.25
UNTIMED_MOVES = {4: 20, max(CLASSIC.sizes): 3000}


def round_the_clock(history: History, count: int) -> str:
    """Plays so many more moves, or all that are left."""
    before, turn = history.cursor, 0
    while history.cursor < before + count and not history.is_over:
        history.move("LDRU"[turn % 4])
        turn += 1
    return history.moves[before:]


def lasting_game(size: int) -> History:
    needed = UNTIMED_MOVES[size] + ROUNDS * MOVES_A_ROUND
    seed = 0
    while len(round_the_clock(history := History(Setup(CLASSIC, size, seed)), needed)) < needed:
        seed += 1
    history.seek(UNTIMED_MOVES[size])
    return history


def time_a_round(page: Page, history: History) -> float:
    page.bring_to_front()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    began = clock()
    for move in history.moves[history.cursor :][:MOVES_A_ROUND]:
        page.keyboard.press(KEYS[move])
        time.sleep(PACE_SECONDS)
    spent = clock() - began
    devtools.detach()
    history.seek(history.cursor + MOVES_A_ROUND)
    assert cells(page) == list(history.position.cells), "it played another game"
    return 1000 * spent / MOVES_A_ROUND


def main() -> int:
    games = [lasting_game(size) for size in UNTIMED_MOVES]
    with visiting_a_fresh_build() as visitor:
        pages = [visitor.open(f"game={game.setup.name}") for game in games]
        for page, game in zip(pages, games, strict=True):
            page.bring_to_front()
            page.evaluate(PLAY_QUICKLY, [KEYS[move] for move in game.moves[: game.cursor]])
            page.wait_for_timeout(5000)
        rounds = [list(map(time_a_round, pages, games)) for _ in range(ROUNDS)]
    for game, times in zip(games, zip(*rounds, strict=True), strict=True):
        tiles = sum(map(bool, game.position.cells))
        print(f"{game.setup.board}: {median(times):.2f} ms a move, ending with {tiles} tiles")
    ratio = median(large / small for small, large in rounds)
    print(f"Ratio, median of {ROUNDS} rounds: {ratio:.2f} (at most {MOST_RATIO})")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
