"""Starts the page in a real browser: first the game, and then Babel."""

import json

from twenty48_web.app.adapters import Browser
from twenty48_web.app.input import Input
from twenty48_web.app.wiring import Page, wire
from twenty48_web.browser import bridge
from twenty48_web.browser.babel_loader import install_babel


def start() -> None:
    browser = Browser()
    page = wire(browser, json.loads(bridge.boot.endOpening()))
    Input(page.stage, page.session.profile, browser.device)
    bridge.boot.ready()
    page.stage.tasks.spawn(_add_babel(page))


async def _add_babel(page: Page) -> None:
    """Until this is done, screens show dates and durations in plain formats."""
    await install_babel(page.stage.idle.wait_for_a_pause)
    page.appearance.use_babel()
    page.stage.reword()
