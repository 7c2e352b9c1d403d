"""Starts the page in a real browser: first what play needs, and then the rest."""

from twenty48_web.app.adapters import real_browser
from twenty48_web.app.input import Input
from twenty48_web.app.wiring import wire
from twenty48_web.browser import bridge


def start() -> None:
    page = wire(real_browser())
    Input(page.stage, lambda: page.session.profile.settings.letter_keys).replay_early_input()
    bridge.boot.ready()

    def use_babel() -> None:
        page.language.use_babel()
        page.stage.reword()

    page.extras.on_babel = use_babel
    page.stage.tasks.spawn(page.extras.load_all())
