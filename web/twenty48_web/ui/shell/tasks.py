"""Work that goes on between events."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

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
