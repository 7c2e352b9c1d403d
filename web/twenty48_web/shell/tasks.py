"""Work in the background: tasks, long work in short slices, and work that waits for a pause in the input."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

from twenty48.errors import Twenty48Error

T = TypeVar("T")


class Tasks:
    def __init__(self, on_error: Callable[[Twenty48Error], None], on_done: Callable[[], None]) -> None:
        self._on_error = on_error
        self._on_done = on_done
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if task.cancelled():
            return
        try:
            task.result()
        except Twenty48Error as error:
            self._on_error(error)
        self._on_done()


_SLICE_SECONDS = 0.015
_sliced: set[object] = set()
"""The work that `in_slices` has under way."""


async def yield_to_browser() -> None:
    """Lets the browser draw and take input. Pyodide would run a shorter sleep ahead of both."""
    await asyncio.sleep(0.003)


async def in_slices(
    steps: Generator[float, None, T], on_progress: Callable[[float], None] | None = None
) -> T:
    """Runs `steps`, which yield the share done."""
    _sliced.add(steps)
    try:
        began = time.perf_counter()
        while True:
            share = next(steps)
            if time.perf_counter() - began > _SLICE_SECONDS:
                if on_progress:
                    on_progress(share)
                await yield_to_browser()
                began = time.perf_counter()
    except StopIteration as finished:
        return finished.value  # type: ignore[no-any-return]
    finally:
        _sliced.discard(steps)


_PAUSE_SECONDS = 0.4
_REST_SECONDS = 1.5


class Idle:
    def __init__(self, is_playing: Callable[[], bool], on_rest: Callable[[], None]) -> None:
        """`on_rest` is called whenever the input has stopped for a good while."""
        self._is_playing = is_playing
        self._on_rest = on_rest
        self._last_input = 0.0
        self._is_rest_due = False

    def note_input(self) -> None:
        self._last_input = time.monotonic()
        if not self._is_rest_due:
            self._is_rest_due = True
            self._rest_when_due()

    async def wait_for_a_pause(self) -> None:
        await yield_to_browser()
        while _sliced or (self._is_playing() and time.monotonic() < self._last_input + _PAUSE_SECONDS):
            await asyncio.sleep(_PAUSE_SECONDS / 2)

    def _rest_when_due(self) -> None:
        if (wait := self._last_input + _REST_SECONDS - time.monotonic()) > 0:
            asyncio.get_event_loop().call_later(max(wait, _REST_SECONDS / 2), self._rest_when_due)
        else:
            self._is_rest_due = False
            self._on_rest()
