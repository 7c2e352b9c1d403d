"""The one place where the page's parts are put together."""

from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.play.host import Host
from twenty48.play.session import Session
from twenty48.wording.troubles import TROUBLES
from twenty48_web.ui.platform.browser import Browser
from twenty48_web.ui.routes import Routes
from twenty48_web.ui.shell.address import Address
from twenty48_web.ui.shell.appearance import Appearance
from twenty48_web.ui.shell.boxes import Boxes
from twenty48_web.ui.shell.coaches import Coaches
from twenty48_web.ui.shell.extras import Extras
from twenty48_web.ui.shell.held_games import HeldGames
from twenty48_web.ui.shell.idle import Idle
from twenty48_web.ui.shell.language import Language
from twenty48_web.ui.shell.notices import Notices
from twenty48_web.ui.shell.outside import Outside
from twenty48_web.ui.shell.pictures import Pictures
from twenty48_web.ui.shell.safekeeping import Safekeeping
from twenty48_web.ui.shell.stage import Stage


class Page(NamedTuple):
    session: Session
    stage: Stage
    language: Language
    extras: Extras


def wire(browser: Browser) -> Page:
    """Returns the page with its first screen drawn."""
    site = browser.site
    language = Language(site, browser.device.language_tags, browser.download)
    notices = Notices(browser.shelf)
    session = Session(
        Host(browser.store, browser.clock, browser.random, lambda trouble: notices.tell(_(TROUBLES[trouble])))
    )
    appearance = Appearance(session.profile, browser.look, language)
    pictures = Pictures(browser.store, site.stamp, language, session.profile)
    extras = Extras(browser.loader)
    routes = Routes(
        browser,
        session,
        appearance,
        Coaches(site.weight_urls, browser.download, extras.code),
        extras.code,
        HeldGames(browser.tab_store),
        pictures,
        Safekeeping(session.profile, browser.device, notices),
    )
    address = Address(browser.history)
    stage = Stage(routes, address, Boxes(browser.dialog, address), notices, browser.display, extras)

    def keep_pictures() -> None:
        pictures.keep(stage.screen)
        pictures.keep(routes.home(stage.shell))

    extras.pause = Idle(stage, on_rest=keep_pictures).wait_for_a_pause
    stage.on_leave = pictures.keep
    appearance.on_new_language = lambda: stage.reword(afresh=True)
    browser.feedback.wake_on_clicks(lambda: session.profile.settings.sound)
    stage.follow_address()
    address.settle()
    Outside(browser.tab, browser.store, stage, session.profile, appearance).watch(on_hide=keep_pictures)
    stage.tasks.spawn(appearance.follow_settings())
    return Page(session, stage, language, extras)
