"""Fetches the coach for a board when it is first needed, and keeps the latest one."""

from twenty48.coach.advice import Coach
from twenty48.coach.loading import load_coach, weights_name
from twenty48.rules.game import Setup
from twenty48_web.ui import browser
from twenty48_web.ui.slices import in_slices

_loaded: dict[str, Coach] = {}


async def coach_for(setup: Setup, weight_urls: dict[str, str]) -> Coach:
    if setup.board not in _loaded:
        name = weights_name(setup.rules, setup.size)
        weights = await browser.fetch(weight_urls[name]) if name else None
        _loaded.clear()
        _loaded[setup.board] = await in_slices(load_coach(setup.rules, setup.size, weights))
    return _loaded[setup.board]
