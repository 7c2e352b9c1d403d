"""A line on standard error that counts the games, where that is a terminal."""

import sys
import time

from twenty48_console.bench.pool import Finished

_REDRAW_SECONDS = 0.1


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
