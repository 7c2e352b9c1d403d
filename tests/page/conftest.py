"""These tests run the page's logic on fakes, with no browser."""

import asyncio

import pytest

from twenty48.i18n import text
from twenty48.i18n.formats import Formats


@pytest.fixture(autouse=True)
def event_loop():
    """An error in the page's background work fails the test."""
    errors = []
    # Playwright leaves its own loop marked as running in a worker that has driven a browser.
    other = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda _loop, context: errors.append(context))
    asyncio.set_event_loop(loop)
    yield
    tasks = asyncio.all_tasks(loop)
    for task in tasks:
        task.cancel()
    loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
    loop.close()
    asyncio._set_running_loop(other)
    text.use_catalog(None)
    text.use_formats(Formats())
    assert errors == []
