"""Sharing: the system's share sheet, else the clipboard, else text to select."""

from typing import TYPE_CHECKING

from twenty48.i18n.text import _
from twenty48.play import links
from twenty48.rules.record import Record
from twenty48_web.ui import browser
from twenty48_web.ui.address import site_url
from twenty48_web.ui.browser import Js
from twenty48_web.ui.files import save_file
from twenty48_web.views.notices import copy_box

if TYPE_CHECKING:
    from twenty48_web.ui.screen import Screen


def share(screen: "Screen", words: str, fragment: str) -> None:
    """Call straight from the click: browsers allow sharing and copying only there."""
    url = site_url(fragment)
    text = f"{words} {url}"
    if sharing := _begin(browser.window.navigator, "share", browser.ffi.to_js({"text": words, "url": url})):
        screen.spawn(_finish_sharing(screen, sharing, text))
    else:
        copy(screen, text)


def share_replay(screen: "Screen", record: Record, score: int) -> None:
    if links.fits_a_link(record):
        words = _("I scored {score} in Twenty48. Watch my game, then try to beat it!", score=score)
        share(screen, words, links.replay_fragment(record))
    else:
        save_file(f"twenty48-replay-{score}.txt", links.replay_file(record), "text/plain")
        screen.page.notices.show(_("This game is too long for a link, so it was saved as a file."))


def copy(screen: "Screen", text: str) -> None:
    copying = _begin(getattr(browser.window.navigator, "clipboard", None), "writeText", text)
    screen.spawn(_finish_copying(screen, copying, text))


def _begin(owner: Js, method: str, argument: object) -> Js:
    """The promise of a call that the browser may lack or refuse, else None."""
    try:
        return getattr(owner, method)(argument)
    except (AttributeError, TypeError, browser.JsError):
        return None


async def _finish_sharing(screen: "Screen", sharing: Js, text: str) -> None:
    try:
        await sharing
    except browser.JsError as error:
        # Someone who cancelled has not asked to have their clipboard overwritten.
        if getattr(error, "name", "") == "AbortError":
            _offer_to_select(screen, text)
        else:
            copy(screen, text)


async def _finish_copying(screen: "Screen", copying: Js, text: str) -> None:
    try:
        if copying:
            await copying
            screen.page.notices.show(_("Copied to the clipboard."), "check")
            return
    except browser.JsError:
        pass
    _offer_to_select(screen, text)


def _offer_to_select(screen: "Screen", text: str) -> None:
    screen.page.boxes.open("copy", copy_box(text))
    browser.find("to-copy").select()
