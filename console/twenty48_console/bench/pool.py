"""Sharing out every bot's games among a few workers, and showing how far they are."""

import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from queue import Empty, SimpleQueue

from twenty48.bots.faults import Fault
from twenty48_console.bench.child import Job, Result
from twenty48_console.bench.worker import Event, Worker
from twenty48_console.text import showable

_TICK_SECONDS = 0.1


class Entry:
    """One bot's part in a run. Bots share no worker, since two may import different modules of one name."""

    def __init__(self, job: Job, seeds: range) -> None:
        self.job = job
        self.seeds = seeds
        self.waiting = deque(seeds)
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
    def __init__(self, entries: Sequence[Entry], size: int) -> None:
        self._entries = entries
        self._size = size
        self._total = sum(len(entry.waiting) for entry in entries)
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._owners: dict[Worker, Entry] = {}
        self._busy: list[Worker] = []
        self._status = ""

    def run(self, is_stopped: Callable[[], object]) -> None:
        """Fills the entries. No process outlives the call."""
        try:
            while not is_stopped() and self._start_workers():
                tick_at, busy = time.monotonic() + _TICK_SECONDS, len(self._busy)
                with suppress(Empty):
                    while len(self._busy) == busy and (seconds := tick_at - time.monotonic()) > 0:
                        self._handle(*self._events.get(timeout=seconds))
                for worker in list(self._busy):
                    if worker in self._busy and (late := worker.stop_if_overdue()):
                        self._handle(worker, late)
                self._show_progress()
        finally:
            while self._busy:
                self._busy.pop().kill()
            while not self._events.empty():
                self._handle(*self._events.get())
            self._show_status("")

    def _start_workers(self) -> bool:
        """Each goes to the bot that has fewest. Returns whether any game is being played."""
        while len(self._busy) < self._size and (hungry := [each for each in self._entries if each.waiting]):
            entry = min(hungry, key=[self._owners[worker] for worker in self._busy].count)
            worker = Worker(entry.job, self._events)
            self._busy.append(worker)
            self._owners[worker] = entry
            worker.begin(entry.waiting.popleft())
        return bool(self._busy)

    def _handle(self, worker: Worker, event: object) -> None:
        entry = self._owners[worker]
        if isinstance(event, str):
            self._print(entry, event)
        elif worker not in self._busy:
            return
        elif isinstance(event, Result):
            entry.results[event.seed] = event
            if entry.waiting:
                worker.begin(entry.waiting.popleft())
            else:
                self._busy.remove(worker)
                worker.dismiss()
        else:
            entry.faults[worker.seed] = event if isinstance(event, Fault) else worker.crash()
            entry.waiting.clear()
            for other in list(self._busy):
                if self._owners[other] is entry and other.seed >= worker.seed:
                    self._busy.remove(other)
                    other.kill()

    def _print(self, entry: Entry, line: str) -> None:
        limit, name = entry.job.most_output_bytes, entry.job.name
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
            left = len(self._busy) + sum(len(entry.waiting) for entry in self._entries)
            scores = [result.score for result in self._entries[0].results.values()]
            has_mean = scores and len(self._entries) == 1
            mean = f", mean score {sum(scores) / len(scores):,.0f}" if has_mean else ""
            self._show_status(f"{self._total - left:,} of {self._total:,} games{mean}")

    def _show_status(self, line: str) -> None:
        if line != self._status:
            with suppress(OSError):  # The terminal may have been closed.
                print("\r" + line.ljust(len(self._status)), end="\r", file=sys.stderr, flush=True)
            self._status = line
