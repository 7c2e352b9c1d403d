"""Long work in short slices, so that the page stays alive."""

import asyncio
import time
from collections.abc import Generator
from typing import TypeVar

from twenty48_web.ui import browser

T = TypeVar("T")

_SLICE_SECONDS = 0.015


async def in_slices(steps: Generator[float, None, T]) -> T:
    """Run `steps`, which yield the share done. It shows in the screen's `#progress`, if there is one."""
    began = time.perf_counter()
    while True:
        try:
            share = next(steps)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]
        if time.perf_counter() - began > _SLICE_SECONDS:
            if bar := browser.find("progress"):
                bar.value = share
            await asyncio.sleep(0)
            began = time.perf_counter()
