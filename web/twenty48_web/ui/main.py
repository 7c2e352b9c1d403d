"""Starts the page in a real browser: first what play needs, and then the rest."""

from importlib import import_module

from twenty48_web.ui import screens
from twenty48_web.ui.input.events import Input
from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.browser import real_browser
from twenty48_web.ui.wiring import Page, wire


def start() -> None:
    page = wire(real_browser())
    Input(page.stage, lambda: page.session.profile.settings.letter_keys).replay_early_input()
    bridge.boot.ready()
    page.stage.tasks.spawn(_load_the_rest(page))


async def _load_the_rest(page: Page) -> None:
    from pkgutil import iter_modules

    await _load_babel(page)
    # Opening a screen should never have to wait for its import. A snapshot has them all already.
    for module in iter_modules(screens.__path__, f"{screens.__name__}."):
        await page.idle.wait_for_a_pause()
        import_module(module.name)


async def _load_babel(page: Page) -> None:
    """If this fails, the plain formats stay and the game goes on."""
    from twenty48_web.ui.platform.babel_loader import install_babel

    try:
        await install_babel(page.idle.wait_for_a_pause)
        page.language.use_babel()
    except (bridge.JsError, OSError, ValueError) as error:
        bridge.window.console.info(f"Babel did not load: {error}")
    page.stage.is_waiting_for_babel = False
    page.stage.reword()
