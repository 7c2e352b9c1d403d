"""Long work in short slices, so that the page stays alive."""

import asyncio
import time
from collections.abc import Callable, Generator
from typing import TypeVar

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
