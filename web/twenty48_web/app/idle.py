"""Work that waits for a pause in the input: caching screens for the next start, and loading Babel."""

import asyncio
import time
from collections.abc import Callable

from twenty48_web.app.stage import Stage
from twenty48_web.shell.tasks import is_working, yield_to_browser

_PAUSE_SECONDS = 0.4
_REST_SECONDS = 1.5


class Idle:
    def __init__(self, stage: Stage, on_rest: Callable[[], None]) -> None:
        """`on_rest` is called whenever the input has stopped for a good while."""
        self._stage = stage
        self._on_rest = on_rest
        self._last_activity = 0.0
        self._is_rest_due = False
        stage.on_activity = self._note_activity

    async def wait_for_a_pause(self) -> None:
        await yield_to_browser()
        while is_working() or (self._stage.screen.is_lively and self._seconds_until(_PAUSE_SECONDS) > 0):
            await asyncio.sleep(_PAUSE_SECONDS / 2)

    def _note_activity(self) -> None:
        self._last_activity = time.monotonic()
        if not self._is_rest_due:
            self._is_rest_due = True
            self._rest_when_due()

    def _rest_when_due(self) -> None:
        if (wait := self._seconds_until(_REST_SECONDS)) > 0:
            asyncio.get_event_loop().call_later(max(wait, _REST_SECONDS / 2), self._rest_when_due)
        else:
            self._is_rest_due = False
            self._on_rest()

    def _seconds_until(self, quiet_seconds: float) -> float:
        return self._last_activity + quiet_seconds - time.monotonic()
