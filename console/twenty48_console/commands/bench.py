"""`twenty48 bench`: how well a bot plays."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from twenty48.rules.position import Setup, parse_board, parse_seed
from twenty48.rules.recording import MOST_MOVES, Recording
from twenty48.rules.stream import LARGEST_SEED
from twenty48.sharing.links import ToReplay, fits_a_link, whole_link
from twenty48.sharing.replay_files import replay_file
from twenty48_console.addresses import site_address
from twenty48_console.arguments import UsageError
from twenty48_console.bench.bots import find_bot
from twenty48_console.bench.game import Result
from twenty48_console.bench.pool import Finished, play_seeds
from twenty48_console.bench.progress import Progress
from twenty48_console.bench.report import say_json, say_report
from twenty48_console.bench.summary import Summary
from twenty48_console.bench.worker import Job
from twenty48_console.files import write_output
from twenty48_console.output import warn
from twenty48_console.setups import chosen_board

MOST_GAMES = 100_000
MOST_JOBS = 256


def bench(options: Namespace) -> None:
    board, site, seeds = chosen_board(options), site_address(options.site_url), _seeds(options)
    at_once = _usable_cores() if options.jobs is None else _within("--jobs", options.jobs, MOST_JOBS)
    most_moves = (
        MOST_MOVES if options.max_moves is None else _within("--max-moves", options.max_moves, MOST_MOVES)
    )
    names = [options.bot] if options.against is None else [options.bot, options.against]
    jobs = [Job(find_bot(name), board, most_moves) for name in names]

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
