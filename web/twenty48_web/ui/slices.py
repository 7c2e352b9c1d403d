"""Long work in short slices, so that the page stays alive."""

import asyncio
import time
from collections.abc import Generator
from typing import TypeVar

from twenty48_web.ui import browser

T = TypeVar("T")

_SLICE_SECONDS = 0.015
_running: set[object] = set()


def is_working() -> bool:
    return bool(_running)


async def breathe() -> None:
    """Let the browser draw. Pyodide sets no timer for a shorter sleep, and would jump the browser's queue."""
    await asyncio.sleep(0.003)


async def in_slices(steps: Generator[float, None, T]) -> T:
    """Run `steps`, which yield the share done. It shows in the screen's `#progress`, if there is one."""
    _running.add(steps)
    try:
        began = time.perf_counter()
        while True:
            share = next(steps)
            if time.perf_counter() - began > _SLICE_SECONDS:
                if bar := browser.find("progress"):
                    bar.value = share
                await breathe()
                began = time.perf_counter()
    except StopIteration as finished:
        return finished.value  # type: ignore[no-any-return]
    finally:
        _running.discard(steps)
