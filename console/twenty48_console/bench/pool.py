"""Sharing out every bot's games among a few workers, and showing how far they are."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from functools import partial
from itertools import takewhile
from operator import length_hint
from threading import RLock

from twenty48.bots.faults import Fault
from twenty48_console.bench.child import Job, Result
from twenty48_console.bench.worker import Worker
from twenty48_console.text import showable

_TICK_SECONDS = 0.1


class Entry:
    """One bot's part in a run. Bots share no worker, since two may import different modules of one name."""

    def __init__(self, job: Job, seeds: range) -> None:
        self.job = job
        self.seeds = seeds
        self.waiting = iter(seeds)
        self.results: dict[int, Result] = {}
        self.faults: dict[int, Fault] = {}
        self.printed_bytes = 0

    @property
    def fault(self) -> Fault | None:
        """The lowest seed's, so that it is the same however many games run at once."""
        return self.faults[min(self.faults)] if self.faults else None

    def games(self) -> list[Result]:
        """Those of the first seeds, up to any gap. The later games that a stop spares are the short ones."""
        return [self.results[seed] for seed in takewhile(self.results.__contains__, self.seeds)]

    def has_failed(self) -> bool:
        """Whether `fault` is final, since every earlier game has finished."""
        return bool(self.faults) and min(self.faults) == self.seeds[len(self.games())]


class Pool:
    def __init__(self, entries: Sequence[Entry], is_stopped: Callable[[], object]) -> None:
        self._entries = entries
        self._is_stopped = is_stopped
        self._status = ""
        self._printing = RLock()

    def run(self, size: int) -> None:
        """Fills the entries. Each bot gets a worker before any gets a second, and none outlives the call."""
        with ThreadPoolExecutor(size) as threads:
            shifts = [threads.submit(self._work, entry) for _round in range(size) for entry in self._entries]
            while wait(shifts, _TICK_SECONDS).not_done:
                self._show_progress()
        self._show_status("")
        for shift in shifts:
            shift.result()  # This raises what its thread did.

    def _work(self, entry: Entry) -> None:
        """One worker plays the bot's games until none is waiting."""
        if entry.faults or not length_hint(entry.waiting) or self._is_stopped():
            return
        with closing(Worker(entry.job, partial(self._print, entry))) as worker:
            for seed in entry.waiting:
                worker.begin(seed)
                while not isinstance(answer := worker.answer(_TICK_SECONDS), Result):
                    if isinstance(answer, Fault):
                        entry.faults[seed] = answer
                    if self._is_stopped() or (entry.faults and min(entry.faults) <= seed):
                        return
                entry.results[seed] = answer
                if entry.faults or self._is_stopped():
                    break
            worker.dismiss()

    def _print(self, entry: Entry, line: str) -> None:
        limit, name = entry.job.most_output_bytes, entry.job.name
        with self._printing, suppress(OSError):
            if entry.printed_bytes > limit:
                return
            entry.printed_bytes += len(line.encode())
            lines = [line.rstrip("\r\n")]
            if entry.printed_bytes > limit:
                lines.append(f"(The output is cut short after {limit:,} bytes. --all-output shows the rest.)")
            self._show_status("")
            for text in lines:
                shown = showable(f"{name}: {text}", sys.stderr.encoding) if len(self._entries) > 1 else text
                print(shown, file=sys.stderr)

    def _show_progress(self) -> None:
        if sys.stderr.isatty():
            total = sum(len(entry.seeds) for entry in self._entries)
            done = sum(len(entry.seeds if entry.faults else entry.results) for entry in self._entries)
            scores = [result.score for result in self._entries[0].results.copy().values()]
            has_mean = scores and len(self._entries) == 1
            mean = f", mean score {sum(scores) / len(scores):,.0f}" if has_mean else ""
            self._show_status(f"{done:,} of {total:,} games{mean}")

    def _show_status(self, line: str) -> None:
        with self._printing, suppress(OSError):  # The terminal may have been closed.
            if line != self._status:
                print("\r" + line.ljust(len(self._status)), end="\r", file=sys.stderr, flush=True)
            self._status = line
