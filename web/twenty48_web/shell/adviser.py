"""Fetches the coach for a board when it is first needed, and keeps the latest one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from twenty48.coach.advice import Coach, load_coach, weights_name
from twenty48.rules.position import Setup
from twenty48_web.shell.tasks import in_slices


class Coaches:
    def __init__(self, weight_urls: Mapping[str, str], download: Callable[[str], Awaitable[bytes]]) -> None:
        self._weight_urls = weight_urls
        self._download = download
        self._latest: dict[str, asyncio.Task[Coach]] = {}

    async def coach_for(self, setup: Setup) -> Coach:
        # A caller that is cancelled leaves the loading to go on for the next.
        return await asyncio.shield(self.begin_loading(setup))

    def begin_loading(self, setup: Setup) -> asyncio.Task[Coach]:
        if setup.board not in self._latest:
            self._latest = {setup.board: asyncio.ensure_future(self._load(setup))}
            self._latest[setup.board].add_done_callback(self._forget_if_failed)
        return self._latest[setup.board]

    async def _load(self, setup: Setup) -> Coach:
        name = weights_name(setup.rules, setup.size)
        weights = await self._download(self._weight_urls[name]) if name else None
        return await in_slices(load_coach(setup.rules, setup.size, weights))

    def _forget_if_failed(self, loading: asyncio.Task[Coach]) -> None:
        if (loading.cancelled() or loading.exception()) and loading in self._latest.values():
            self._latest = {}
