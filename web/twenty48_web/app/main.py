"""Puts the page's parts together, and starts it in a real browser: first the game, and then Babel."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from twenty48.i18n.text import _
from twenty48.play.profile import Host
from twenty48.play.session import Session, adopt_moves
from twenty48.play.wording import TROUBLES
from twenty48.rules.position import Position, parse_setup
from twenty48.sharing.links import ToGame, parse_link
from twenty48_web.app.external_changes import ExternalChanges
from twenty48_web.app.input import Input
from twenty48_web.app.stage import Stage
from twenty48_web.browser import bridge
from twenty48_web.browser.babel_loader import install_babel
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
        _take_over(session, opening_notes)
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


def _take_over(session: Session, notes: Mapping[str, Any]) -> None:
    """Takes over the games that were begun in the opening, on this visit or on one that ended too soon.

    `notes` has, for each link, what opening/game.py wrote. One that is damaged is passed over.
    """
    for fragment, note in notes.items():
        with suppress(ValueError, LookupError, TypeError, OverflowError):
            link, (cells, score, moves) = parse_link(f"{fragment}&beat={note['beat']}"), note["from"]
            if isinstance(link, ToGame):
                setup, origin = parse_setup(str(note["setup"])), Position(tuple(cells), score, moves)
                adopt_moves(session, link.slot, setup, origin, note["moves"], int(note["milliseconds"]))
                if link.beat:
                    session.set_score_to_beat(link.slot, link.beat)


def start() -> None:
    bridge.connect()
    notes = json.loads(bridge.boot.endOpening())  # It empties the live region, so it goes first.
    browser = Browser()
    stage = wire(browser, notes)
    Input(stage, stage.shell.session.profile, browser.device)
    bridge.boot.ready()
    stage.tasks.spawn(_add_babel(stage))


async def _add_babel(stage: Stage) -> None:
    """Until this is done, screens show dates and durations in plain formats."""
    await install_babel(stage.idle.wait_for_a_pause)
    stage.shell.appearance.use_babel()
    stage.reword()
    bridge.window.performance.mark("formatted")
