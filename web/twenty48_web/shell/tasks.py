"""Background tasks, and long work run in short slices so that the page stays responsive."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

from twenty48.errors import Twenty48Error


class Tasks:
    def __init__(self, on_error: Callable[[Twenty48Error], None], on_done: Callable[[], None]) -> None:
        self._on_error = on_error
        self._on_done = on_done
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if task.cancelled():
            return
        try:
            task.result()
        except Twenty48Error as error:
            self._on_error(error)
        self._on_done()


T = TypeVar("T")

_SLICE_SECONDS = 0.015
_running: set[object] = set()


def is_working() -> bool:
    return bool(_running)


async def yield_to_browser() -> None:
    """Pyodide sets no timer for a shorter sleep, and would jump the browser's queue."""
    await asyncio.sleep(0.003)


async def in_slices(
    steps: Generator[float, None, T], on_progress: Callable[[float], None] | None = None
) -> T:
    """Runs `steps`, which yield the share done."""
    _running.add(steps)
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
        _running.discard(steps)
