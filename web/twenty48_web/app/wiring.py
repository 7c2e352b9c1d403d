"""The one place where the page's parts are put together."""

from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.play.host import Host
from twenty48.play.session import Session
from twenty48.play.wording import TROUBLES
from twenty48_web.app.adapters import Browser
from twenty48_web.app.external_changes import ExternalChanges
from twenty48_web.app.idle import Idle
from twenty48_web.app.routes import Routes
from twenty48_web.app.screen_cache import ScreenCache
from twenty48_web.app.stage import Stage
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.appearance import Appearance, Language
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.persistence import Persistence
from twenty48_web.shell.router import Router
from twenty48_web.shell.sharing import HeldGames
from twenty48_web.shell.toasts import Toasts


class Page(NamedTuple):
    session: Session
    stage: Stage
    language: Language
    idle: Idle


def wire(browser: Browser) -> Page:
    """Returns the page with its first screen drawn."""
    site = browser.site
    language = Language(site, browser.device.language_tags, browser.download)
    toasts = Toasts(browser.toast_area)
    session = Session(
        Host(browser.store, browser.clock, browser.random, lambda trouble: toasts.tell(_(TROUBLES[trouble])))
    )
    appearance = Appearance(session.profile, browser.look, language)
    screen_cache = ScreenCache(browser.store, site.stamp, language, session.profile)
    routes = Routes(
        browser,
        session,
        appearance,
        Coaches(site.weight_urls, browser.download),
        HeldGames(browser.tab_store),
        screen_cache,
        Persistence(session.profile, browser.device, toasts),
    )
    address = Router(browser.history)
    stage = Stage(routes, address, Dialogs(browser.dialog, address), toasts, browser.display)

    def cache_screens() -> None:
        screen_cache.keep(stage.screen)
        screen_cache.keep(routes.home(stage.shell))

    idle = Idle(stage, on_rest=cache_screens)
    stage.on_leave = screen_cache.keep
    appearance.on_new_language = lambda: stage.reword(afresh=True)
    browser.feedback.wake_on_clicks(lambda: session.profile.settings.sound)
    stage.follow_address()
    address.settle()
    ExternalChanges(browser.tab, browser.store, stage, session.profile, appearance).watch(
        on_hide=cache_screens
    )
    stage.tasks.spawn(appearance.follow_settings())
    return Page(session, stage, language, idle)
