"""Fetches the coach for a board when it is first needed, and keeps the latest one."""

import asyncio

from twenty48.coach.advice import Coach
from twenty48.coach.loading import load_coach, weights_name
from twenty48.rules.game import Setup
from twenty48_web.ui import browser
from twenty48_web.ui.slices import in_slices

_latest: dict[str, asyncio.Task[Coach]] = {}


async def coach_for(setup: Setup, weight_urls: dict[str, str]) -> Coach:
    # A caller that is cancelled leaves the loading to go on for the next.
    return await asyncio.shield(begin_loading(setup, weight_urls))


def begin_loading(setup: Setup, weight_urls: dict[str, str]) -> asyncio.Task[Coach]:
    if setup.board not in _latest:
        _latest.clear()
        _latest[setup.board] = asyncio.ensure_future(_load(setup, weight_urls))
        _latest[setup.board].add_done_callback(_forget_if_failed)
    return _latest[setup.board]


async def _load(setup: Setup, weight_urls: dict[str, str]) -> Coach:
    name = weights_name(setup.rules, setup.size)
    weights = await browser.fetch(weight_urls[name]) if name else None
    return await in_slices(load_coach(setup.rules, setup.size, weights))


def _forget_if_failed(loading: asyncio.Task[Coach]) -> None:
    if loading.exception() and loading in _latest.values():
        _latest.clear()
