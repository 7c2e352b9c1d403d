"""What is downloaded after the start: the code of the other screens, and then Babel."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from twenty48.errors import Twenty48Error
from twenty48_web.browser.loader import Loader, Pause


class Extra:
    """Something that is loaded once, however many wait for it."""

    def __init__(self, load: Callable[[], Awaitable[None]], *, is_loaded: bool) -> None:
        self.is_loaded = is_loaded
        self._load = load
        self._attempt: asyncio.Task[Twenty48Error | None] | None = None
        self._arrival = asyncio.Event()

    async def need(self) -> None:
        """Joins the attempt that is under way, or makes one. Raises `Twenty48Error` if that fails."""
        if self.is_loaded:
            return
        if self._attempt is None or self._attempt.done():
            self._attempt = asyncio.ensure_future(self._try())
        # A caller that is cancelled leaves the loading to go on for the next.
        if error := await asyncio.shield(self._attempt):
            raise error

    async def arrival(self) -> None:
        """Waits for somebody's attempt to succeed."""
        await self._arrival.wait()

    async def _try(self) -> Twenty48Error | None:
        try:
            await self._load()
        except Twenty48Error as error:
            return error
        self.is_loaded = True
        self._arrival.set()
        return None


class Extras:
    def __init__(self, loader: Loader) -> None:
        self.code = Extra(loader.load_code, is_loaded=loader.has_all_code)
        self.babel = Extra(self._load_babel, is_loaded=False)
        self.on_babel: Callable[[], None] = lambda: None
        self.pause: Pause = lambda: asyncio.sleep(0)
        """This is awaited between steps, so that loading does not disturb play."""
        self._loader = loader

    async def load_all(self) -> None:
        """Tries until it has them. A failure is told only by a screen that has to wait."""
        for failures in count():
            with suppress(Twenty48Error):
                await self.babel.need()
                break
            await self._loader.next_chance(failures)
        await self._loader.import_screens(self.pause)
        await self._loader.free_spent_archives(self.pause)

    async def _load_babel(self) -> None:
        await self.code.need()
        await self._loader.load_babel(self.pause)
        self.on_babel()
