"""How fast a bot's moves are made, and what a second job gains.

    pip install -e ".[bench]"
    python benchmarks/bots.py

Exits with 1 if a target is missed. It takes about a minute, and needs two idle cores.
"""

import json
import random
import subprocess
import sysconfig
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import gymnasium
from term2048.board import Board

from twenty48 import CLASSIC, Game, Position, Setup, advance, replay, start

LEAST_TIMES_TERM2048 = 2
LEAST_TIMES_GYMNASIUM_2048 = 2
LEAST_SHARE_OF_ADVANCE = 0.8
MOST_COST_GROWTH = 1.25
"""How much dearer a move may be late in a long game than early, for the cost to count as flat."""
LEAST_GAIN_OF_TWO_JOBS = 1.7
LEAST_RUN_SECONDS = 10

ROUNDS = 21
ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sysconfig.get_path("scripts")) / "twenty48")
BOT = str(ROOT / "examples" / "greedy.py")
TERM2048_MOVES = {"L": Board.LEFT, "U": Board.UP, "R": Board.RIGHT, "D": Board.DOWN}


def main() -> int:
    reports = report_against_term2048, report_game, report_environment, report_flatness, report_jobs
    return 0 if all([each() for each in reports]) else 1  # noqa: C419 - every report runs


def report_against_term2048() -> bool:
    """Both make the same moves from the same positions, and each adds its new tile."""
    setup, moves = longest_game(size=4)
    ours, theirs = medians(
        [partial(time_advance, setup, start(setup), moves), partial(time_term2048, setup, moves)]
    )
    line = (
        f"4×4, {len(moves):,} moves: advance makes {1 / ours:,.0f} a second, "
        f"term2048's Board.move {1 / theirs:,.0f}; {theirs / ours:.2f} times as many"
    )
    return report(line, theirs / ours >= LEAST_TIMES_TERM2048)


def report_game() -> bool:
    setup, moves = longest_game(size=4)
    game, plain = medians(
        [partial(time_game, setup, moves), partial(time_advance, setup, start(setup), moves)]
    )
    line = f"Game.move makes {1 / game:,.0f} moves a second; {plain / game:.2f} times as many as advance"
    return report(line, plain / game >= LEAST_SHARE_OF_ADVANCE)


def report_environment() -> bool:
    """Both are made by `gymnasium.make`, take the same random actions, and are reset when a game ends."""
    actions = random.Random(0).choices(range(4), k=2_000)
    names = "twenty48.gym:Twenty48-v0", "gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0"
    ours, theirs = medians([partial(time_steps, gymnasium.make(name), actions) for name in names])
    line = (
        f"The environment makes {1 / ours:,.0f} steps a second, "
        f"gymnasium-2048 {1 / theirs:,.0f}; {theirs / ours:.1f} times as many"
    )
    return report(line, theirs / ours >= LEAST_TIMES_GYMNASIUM_2048)


def report_flatness() -> bool:
    setup, moves = longest_game(size=6)
    stretch, firsts = 5_000, (5_000, 50_000, 95_000)
    costs = medians(
        [partial(time_advance, setup, replay(setup, moves[:at]), moves[at : at + stretch]) for at in firsts]
    )
    each = ", ".join(f"{cost * 1e6:.1f} µs from move {at:,}" for cost, at in zip(costs, firsts, strict=True))
    return report(f"6×6, advance: {each}", max(costs) <= MOST_COST_GROWTH * costs[0])


def report_jobs() -> bool:
    """A trial finds how many games keep two jobs busy for the least time, even if they double the speed."""
    trial_games = 100
    start_seconds, trial_seconds = (bench(games, jobs=1)[0] for games in (1, trial_games))
    games = round(2.2 * LEAST_RUN_SECONDS * trial_games / (trial_seconds - start_seconds))
    (one, scores_of_one), (two, scores_of_two) = bench(games, jobs=1), bench(games, jobs=2)
    assert scores_of_one == scores_of_two
    line = (
        f"bench, {games:,} games: {one:.1f} s with one job, {two:.1f} s with two; a gain of {one / two:.2f}"
    )
    return report(line, one / two >= LEAST_GAIN_OF_TWO_JOBS)


def time_advance(setup: Setup, position: Position, moves: str) -> float:
    began = time.perf_counter()
    for move in moves:
        position = advance(setup, position, move)
    return (time.perf_counter() - began) / len(moves)


def time_game(setup: Setup, moves: str) -> float:
    game, began = Game(*setup), time.perf_counter()
    for move in moves:
        game.move(move)
    return (time.perf_counter() - began) / len(moves)


def time_steps(environment: gymnasium.Env, actions: Sequence[int]) -> float:
    environment.reset(seed=0)
    began = time.perf_counter()
    for action in actions:
        if environment.step(action)[2]:
            environment.reset()
    return (time.perf_counter() - began) / len(actions)


def time_term2048(setup: Setup, moves: str) -> float:
    """Its new tiles differ from ours, so one board is given our next cells before each move."""
    position, turns = start(setup), []
    for move in moves:
        rows = [list(position.cells[at : at + setup.size]) for at in range(0, setup.size**2, setup.size)]
        turns.append((rows, TERM2048_MOVES[move]))
        position = advance(setup, position, move)
    random.seed(0)
    board = Board(size=setup.size)
    began = time.perf_counter()
    for rows, direction in turns:
        board.cells = rows
        board.move(direction)
    return (time.perf_counter() - began) / len(moves)


def bench(games: int, jobs: int) -> tuple[float, list[int]]:
    began = time.perf_counter()
    printed = subprocess.check_output([COMMAND, "bench", BOT, f"--games={games}", f"--jobs={jobs}", "--json"])
    return time.perf_counter() - began, json.loads(printed)["scores"]


def longest_game(size: int) -> tuple[Setup, str]:
    games = map(json.loads, (ROOT / "tests" / "data" / "games.jsonl").read_text("utf-8").splitlines())
    classic = (game for game in games if (game["rules"], game["size"]) == (CLASSIC.name, size))
    game = max(classic, key=lambda game: len(game["moves"]))
    return Setup(CLASSIC, size, int(game["seed"])), game["moves"]


def medians(timers: Sequence[Callable[[], float]]) -> list[float]:
    """The timers take turns, so that a busy spell on the machine slows them all alike."""
    times = [[timer() for timer in timers] for _round in range(ROUNDS)]
    return [median(column) for column in zip(*times, strict=True)]


def report(line: str, is_met: bool) -> bool:
    print(line if is_met else f"{line}  MISSED", flush=True)
    return is_met


if __name__ == "__main__":
    raise SystemExit(main())
