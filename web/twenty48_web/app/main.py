"""Starts the page in a real browser: first the game, and then Babel."""

import json

from twenty48_web.app.input import Input
from twenty48_web.app.stage import Stage
from twenty48_web.app.wiring import wire
from twenty48_web.browser import bridge
from twenty48_web.browser.babel_loader import install_babel
from twenty48_web.shell.adapters import Browser


def start() -> None:
    bridge.connect()
    browser = Browser()
    stage = wire(browser, json.loads(bridge.boot.endOpening()))
    Input(stage, stage.shell.session.profile, browser.device)
    bridge.boot.ready()
    stage.tasks.spawn(_add_babel(stage))


async def _add_babel(stage: Stage) -> None:
    """Until this is done, screens show dates and durations in plain formats."""
    await install_babel(stage.idle.wait_for_a_pause)
    stage.shell.appearance.use_babel()
    stage.reword()
