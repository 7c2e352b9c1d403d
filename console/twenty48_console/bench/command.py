"""`twenty48 bench`: from the options to the games, and from the games to the reports and files."""

import os
import sys
from argparse import Namespace
from glob import glob

from twenty48.bots.toolkit import MOST_GAMES, MOST_SHOWN_BYTES
from twenty48.errors import Twenty48Error
from twenty48.rules.position import parse_seed
from twenty48.rules.recording import MOST_MOVES
from twenty48.rules.stream import LARGEST_SEED
from twenty48.sharing.links import replay_file
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.bench.child import Job
from twenty48_console.bench.pool import Entry, Pool
from twenty48_console.bench.report import Errors, Report, Summary
from twenty48_console.bench.worker import find_bot
from twenty48_console.files import write_output
from twenty48_console.options import SERVED_ADDRESS, chosen_board, chosen_site
from twenty48_console.signals import deferred_signals
from twenty48_console.text import say, warn

MOST_JOBS = 256
_UNPLAYED = "It was stopped before its first result."
_MAY_BE_LOW = " The figures leave out the games that were cut short, so they may be too low."


def bench(options: Namespace) -> None:
    board, site, seeds = chosen_board(options), chosen_site(options) or SERVED_ADDRESS, _seeds(options)
    at_once = _usable_cores() if options.jobs is None else _within("--jobs", options.jobs, MOST_JOBS)
    _within("--max-moves", options.max_moves, MOST_MOVES)
    for file in filter(None, [options.csv, options.save_best]):
        if file.lower().endswith(".py"):  # As in `--csv bots/*.py`.
            raise UsageError(f"{file} looks like a bot, and would be written over. Name another file.")
    # Windows' shells leave a pattern to the program.
    names = [name for given in options.bots for name in ("*" in given and sorted(glob(given))) or [given]]
    # In a ranking, a broken bot is a row. For one bot, alone or against a rival, it is an error.
    is_ranking = len(names) > 1 or len(options.against) > 1
    entries: list[Entry] = []
    errors: Errors = []
    output_bytes = sys.maxsize if options.all_output else MOST_SHOWN_BYTES
    for name in [*names, *options.against]:
        try:
            job = Job(name, *find_bot(name, board), board, options.move_time, options.max_moves, output_bytes)
            entries.append(Entry(job, seeds))
        except (UsageError, Twenty48Error) as error:
            if not is_ranking:
                raise
            errors.append((name, str(error)))

    with deferred_signals() as stops:
        Pool(entries, lambda: stops or (not is_ranking and any(map(Entry.has_failed, entries)))).run(at_once)
        for entry in entries:
            if entry.fault and not is_ranking:
                for line in [] if options.json else entry.fault.context().splitlines():
                    say(line)
                raise UsageError(f"{entry.job.name}: {entry.fault.summary()}")
            if entry.fault or not entry.games():
                errors.append((entry.job.name, entry.fault.summary() if entry.fault else _UNPLAYED))
        played = {entry: entry.games() for entry in entries if entry.games() and not entry.fault}
        count = min(map(len, played.values()), default=0)
        if stops:
            warn(f"Stopped after {count:,} of {len(seeds):,} games.{_MAY_BE_LOW if count else ''}")
        if count or not stops:
            summaries = [Summary(entry.job.name, games[:count]) for entry, games in played.items()]
            _write(Report(board, site, summaries, errors, is_ranking), options)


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


def _write(report: Report, options: Namespace) -> None:
    if options.json:
        print(report.as_json())
    elif options.csv != STANDARD_STREAM:
        report.say()
    sys.stdout.flush()  # The figures are kept even if a file cannot be written.
    if options.csv is not None:
        write_output(options.csv, report.as_csv())
    if options.save_best is not None and report.summaries:
        write_output(options.save_best, replay_file(report.recording(report.summaries[0].best)).encode())
