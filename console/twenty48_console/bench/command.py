"""`twenty48 bench`: sharing the seeds out among workers, and showing how far they are."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from importlib.util import decode_source
from queue import SimpleQueue

from twenty48.bots.bundled import BUILT_IN, built_in_source
from twenty48.bots.toolkit import MOST_GAMES
from twenty48.rules.position import Setup, parse_board, parse_seed
from twenty48.rules.recording import MOST_MOVES, Recording
from twenty48.rules.stream import LARGEST_SEED
from twenty48.sharing.links import ToReplay, fits_a_link, whole_link
from twenty48.sharing.replay_files import replay_file
from twenty48_console.arguments import UsageError
from twenty48_console.bench.report import Summary, say_json, say_report
from twenty48_console.bench.worker import Job, Result, Worker
from twenty48_console.files import read_input, write_output
from twenty48_console.options import SERVED_ADDRESS, chosen_board, chosen_site
from twenty48_console.text import warn

MOST_SOURCE_BYTES = 100_000_000
MOST_JOBS = 256
_WAIT_SECONDS = 0.2

Finished = dict[int, list[Result]]
"""For each seed that is done, one result for each bot."""
_REDRAW_SECONDS = 0.1


def bench(options: Namespace) -> None:
    board, site, seeds = chosen_board(options), chosen_site(options) or SERVED_ADDRESS, _seeds(options)
    at_once = _usable_cores() if options.jobs is None else _within("--jobs", options.jobs, MOST_JOBS)
    most_moves = (
        MOST_MOVES if options.max_moves is None else _within("--max-moves", options.max_moves, MOST_MOVES)
    )
    names = [options.bot] if options.against is None else [options.bot, options.against]
    jobs = [Job(name, _source(name, board), board, most_moves) for name in names]

    finished: Finished = {}
    progress = Progress(finished, len(seeds))
    try:
        play_seeds(jobs, seeds, min(at_once, len(seeds)), finished, progress.show)
    except KeyboardInterrupt:
        progress.erase()
        warn(f"Stopped after {len(finished):,} of {len(seeds):,} games.")
        if finished:
            _report(options, board, site, _summaries(names, finished))
        raise
    finally:
        progress.erase()
    _report(options, board, site, _summaries(names, finished))


def _source(name: str, board: str) -> str:
    """A file is read once, so that it can be edited while its games run."""
    if name in BUILT_IN:
        return built_in_source(name, *parse_board(board))
    if name.isalpha() and not os.path.exists(name):
        raise UsageError(f"There is no file {name}. The built-in bots are: {', '.join(BUILT_IN)}.")
    try:
        return decode_source(read_input(name, MOST_SOURCE_BYTES))
    except (SyntaxError, UnicodeError):
        raise UsageError(f"{name} is not Python source in UTF-8.") from None


def _seeds(options: Namespace) -> range:
    first = parse_seed(options.seed)
    seeds = range(first, first + _within("--games", options.games, MOST_GAMES))
    if seeds[-1] > LARGEST_SEED:
        raise UsageError(f"The last game's seed would be {seeds[-1]}. The largest seed is {LARGEST_SEED}.")
    return seeds


def _within(option: str, number: int, most: int) -> int:
    if not 1 <= number <= most:
        raise UsageError(f"{option} must be from 1 to {most:,}, not {number}.")
    return number


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _summaries(names: Sequence[str], finished: Finished) -> list[Summary]:
    by_bot = zip(*(finished[seed] for seed in sorted(finished)), strict=True)
    return [Summary(name, games) for name, games in zip(names, by_bot, strict=True)]


def _report(options: Namespace, board: str, site: str, summaries: Sequence[Summary]) -> None:
    def recording_of(game: Result) -> Recording:
        return Recording(Setup(*parse_board(board), game.seed), game.moves)

    def link_to(game: Result) -> str | None:
        recording = recording_of(game)
        return whole_link(site, ToReplay(recording)) if fits_a_link(recording) else None

    if options.json:
        say_json(summaries, link_to)
    else:
        say_report(board, summaries, link_to)
    sys.stdout.flush()  # The figures are kept even if the file cannot be written.
    if options.save_best is not None:
        write_output(options.save_best, replay_file(recording_of(summaries[0].best)).encode())


def play_seeds(
    jobs: Sequence[Job], seeds: range, at_once: int, finished: Finished, while_waiting: Callable[[], None]
) -> None:
    """Fills `finished`, which thus holds the games so far after Ctrl+C. No worker outlives the call.

    Each bot has workers of its own, since two bots may import different modules of the same name.
    """
    idle: SimpleQueue[list[Worker]] = SimpleQueue()

    def play(seed: int) -> None:
        team = idle.get()
        try:
            finished[seed] = [worker.play(seed) for worker in team]
        finally:
            idle.put(team)

    workers: list[Worker] = []
    with ThreadPoolExecutor(at_once) as threads, ExitStack() as stopping:
        for _team in range(at_once):
            for job in jobs:
                workers.append(Worker(job))
                stopping.callback(workers[-1].kill)
            idle.put(workers[-len(jobs) :])
        stopping.callback(threads.shutdown, wait=False, cancel_futures=True)
        # Going in order makes the fault that is reported the lowest seed's, however many games run at once.
        for game in [threads.submit(play, seed) for seed in seeds]:
            while wait([game], _WAIT_SECONDS).not_done:
                while_waiting()
            game.result()
            while_waiting()
        for worker in workers:
            worker.dismiss()


class Progress:
    def __init__(self, finished: Finished, games: int) -> None:
        self._finished = finished
        self._games = games
        self._line = ""
        self._next_at = 0.0

    def show(self) -> None:
        if time.monotonic() < self._next_at or not sys.stderr.isatty():
            return
        self._next_at = time.monotonic() + _REDRAW_SECONDS
        # Other threads add to the results, so this reads a copy.
        scores = [results[0].score for results in self._finished.copy().values()]
        mean = f", mean score {sum(scores) / len(scores):,.0f}" if scores else ""
        self._draw(f"{len(scores):,} of {self._games:,} games{mean}")

    def erase(self) -> None:
        if self._line:
            self._draw("")

    def _draw(self, line: str) -> None:
        print("\r" + line.ljust(len(self._line)), end="\r", file=sys.stderr, flush=True)
        self._line = line
