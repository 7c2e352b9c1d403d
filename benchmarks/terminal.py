"""How soon the terminal game shows its first screen, and how fast `replay` is.

    python benchmarks/terminal.py

Exits with 1 if a target is missed. Needs pseudo-terminals, so not Windows.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import termios
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
import wcwidth

import twenty48
import twenty48_console
import twenty48_web

MOST_BARE_STARTS = 10
LEAST_MOVES_A_SECOND = 50_000
MOST_COST_GROWTH = 1.25
"""How much dearer a move may be in a game four times as long, for the cost to count as linear."""

ROUNDS = 21
GAMES = Path(__file__).parent.parent / "tests" / "data" / "games.jsonl"
COMMAND = str(Path(sysconfig.get_path("scripts")) / "twenty48")
# The last of the keys that the panel lists, in every language.
LAST_DRAWN = b"Q"


def main() -> int:
    # An installer compiles the package. In a checkout, that may not have happened yet.
    for package in (twenty48, twenty48_console, twenty48_web, platformdirs, wcwidth):
        compileall.compile_dir(package.__path__[0], quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        is_met = [*report_starts(folder), report_replay_speed(), report_linearity()]
    return 0 if all(is_met) else 1


def report_starts(folder: str) -> list[bool]:
    plain = {name: value for name, value in os.environ.items() if name in ("PATH", "LANG")}
    plain |= {"HOME": folder, "TERM": "xterm-256color"}
    at_home = plain | {"TWENTY48_HOME": folder}
    cases = {
        "in the platform's data folder": partial(first_screen, [], plain),
        "in $TWENTY48_HOME": partial(first_screen, [], at_home),
        "Cascade with a high score file": partial(
            first_screen, ["--rules", "cascade", "--high-score-file", f"{folder}/out.npy"], plain
        ),
        "in Chinese": partial(first_screen, ["--lang", "zh-Hans"], plain),
    }
    bare, *starts = medians([partial(run, [sys.executable, "-c", "pass"]), *cases.values()], ROUNDS)
    print(f"python -c pass: {bare * 1000:.1f} ms")
    return [
        report(
            f"First screen, {name}: {seconds * 1000:.1f} ms, {seconds / bare:.1f} bare starts",
            seconds <= MOST_BARE_STARTS * bare,
        )
        for name, seconds in zip(cases, starts, strict=True)
    ]


def report_replay_speed() -> bool:
    """A 4×4 game is short, so the command's start, timed with no moves, is taken off."""
    game = longest_game(size=4)
    count = len(game["moves"])
    empty, whole = medians([partial(replay, game, moves) for moves in (0, count)], ROUNDS)
    speed = count / (whole - empty)
    line = f"Replay, 4×4, {count:,} moves: {speed:,.0f} moves a second after a start of {empty * 1000:.0f} ms"
    return report(line, speed >= LEAST_MOVES_A_SECOND)


def report_linearity() -> bool:
    game = longest_game(size=6)
    counts = (25_000, 50_000, 100_000)
    empty, *totals = medians([partial(replay, game, moves) for moves in (0, *counts)], ROUNDS // 4)
    costs = [(total - empty) / count for total, count in zip(totals, counts, strict=True)]
    each = ", ".join(f"{cost * 1e6:.1f} µs at {count:,}" for cost, count in zip(costs, counts, strict=True))
    return report(f"Replay, 6×6, a move: {each}", costs[-1] <= MOST_COST_GROWTH * costs[0])


def report(line: str, is_met: bool) -> bool:
    print(line if is_met else f"{line}  MISSED")
    return is_met


def medians(timers: list[Callable[[], float]], rounds: int) -> list[float]:
    """The timers take turns, so that a busy spell on the machine slows them all alike."""
    times = [[timer() for timer in timers] for _round in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def run(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - began


def longest_game(size: int) -> dict[str, Any]:
    games: list[dict[str, Any]] = [json.loads(line) for line in GAMES.read_text("utf-8").splitlines()]
    return max((game for game in games if game["size"] == size), key=lambda game: len(game["moves"]))


def replay(game: dict[str, Any], count: int) -> float:
    setup = [f"--{name}={game[name]}" for name in ("rules", "size", "seed")]
    began = time.perf_counter()
    printed = subprocess.check_output(
        [COMMAND, "replay", *setup, "-"], input=game["moves"][:count], text=True
    )
    seconds = time.perf_counter() - began
    assert json.loads(printed)["moves"] == count
    return seconds


def first_screen(options: list[str], environment: dict[str, str]) -> float:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    began = time.perf_counter()
    with subprocess.Popen([COMMAND, "play", *options], stdin=theirs, stdout=theirs, env=environment):
        os.close(theirs)
        drawn = b""
        while LAST_DRAWN not in drawn:
            drawn += os.read(ours, 65_536)
        seconds = time.perf_counter() - began
        os.close(ours)
    return seconds


if __name__ == "__main__":
    raise SystemExit(main())
