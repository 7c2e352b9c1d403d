"""The adviser, through which a screen asks the coach."""

import asyncio
from collections.abc import Callable

from twenty48.coach.advice import Advice, Coach, load_coach, weights_name
from twenty48.coach.review import Review, review
from twenty48.coach.wording import hint_line
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _
from twenty48.rules.board import Cells
from twenty48.rules.position import Setup
from twenty48.rules.recording import Recording
from twenty48_web.components.board.view import Hint
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.tasks import Tasks, in_slices
from twenty48_web.shell.toasts import Toasts


class Adviser:
    """A view shows `hint`. A board's coach is loaded when first needed, and the latest one is kept."""

    def __init__(self, browser: Browser, tasks: Tasks, toasts: Toasts) -> None:
        self.hint: Hint | None = None
        self._browser = browser
        self._tasks = tasks
        self._toasts = toasts
        self._thinking: asyncio.Task[None] | None = None
        self._latest: dict[str, asyncio.Task[Coach]] = {}

    def ask(self, setup: Setup, cells: Cells, accept: Callable[[], bool] = lambda: True) -> None:
        """Sets `hint` to the coach's answer when it comes. `accept` is called first, and may turn it down."""

        async def answer() -> None:
            try:
                advice = await self.advise(setup, cells)
            except Twenty48Error:
                self.hint = None
                raise  # It becomes a toast, as any task's error does.
            self.hint = self._thinking = None
            if advice.move and accept():
                self.say(Hint(hint_line(advice), advice.move))

        self.clear()
        self.hint = Hint(_("The coach is thinking…"))
        self._thinking = self._tasks.spawn(answer())

    def say(self, hint: Hint) -> None:
        self.clear()
        self.hint = hint
        self._toasts.speak(hint.line)

    def clear(self) -> None:
        """Call this when the board changes, so that no answer outlasts its board."""
        if self._thinking:
            self._thinking.cancel()
        self.hint = self._thinking = None

    async def advise(self, setup: Setup, cells: Cells) -> Advice:
        """Like `review`, this raises `Twenty48Error` if the coach cannot be downloaded."""
        return await in_slices((await self._coach_for(setup)).advise(cells))

    async def review(self, recording: Recording, on_progress: Callable[[float], None]) -> Review:
        return await in_slices(review(await self._coach_for(recording.setup), recording), on_progress)

    async def _coach_for(self, setup: Setup) -> Coach:
        # A caller that is cancelled leaves the loading to go on for the next.
        return await asyncio.shield(self.prepare(setup))

    def prepare(self, setup: Setup) -> asyncio.Task[Coach]:
        if setup.board not in self._latest:
            self._latest = {setup.board: asyncio.ensure_future(self._load(setup))}
            self._latest[setup.board].add_done_callback(self._forget_if_failed)
        return self._latest[setup.board]

    async def _load(self, setup: Setup) -> Coach:
        name = weights_name(setup.rules, setup.size)
        weights = await self._browser.download(self._browser.site.weight_urls[name]) if name else None
        return await in_slices(load_coach(setup.rules, setup.size, weights))

    def _forget_if_failed(self, loading: asyncio.Task[Coach]) -> None:
        if (loading.cancelled() or loading.exception()) and loading in self._latest.values():
            self._latest = {}
