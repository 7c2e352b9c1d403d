"""The one place where the page's parts are put together."""

from collections.abc import Mapping

from twenty48.i18n.text import _
from twenty48.play.host import Host
from twenty48.play.session import Session
from twenty48.play.wording import TROUBLES
from twenty48_web.app.external_changes import ExternalChanges
from twenty48_web.app.hand_over import take_over
from twenty48_web.app.stage import Stage
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.appearance import use_first_language
from twenty48_web.shell.toasts import Toasts


def wire(browser: Browser, opening_notes: Mapping[str, object]) -> Stage:
    """Returns the stage with its first screen drawn."""
    site, tags, toasts = browser.site, browser.device.language_tags, Toasts(browser.toast_area)
    use_first_language(site, tags)
    session = Session(
        Host(browser.store, browser.clock, browser.random, lambda trouble: toasts.tell(_(TROUBLES[trouble])))
    )
    if opening_notes:
        take_over(session, opening_notes)
        browser.store.drop_notes("opening")
    stage = Stage(browser, session, toasts)
    stage.open_screen()
    stage.shell.router.sync()
    ExternalChanges(stage).watch()
    browser.speaker.wake_on_clicks(lambda: session.profile.settings.sound)
    stage.tasks.spawn(stage.shell.appearance.follow_settings())
    if not browser.device.prompts_to_persist:
        stage.tasks.spawn(browser.device.ask_to_persist())
    return stage
