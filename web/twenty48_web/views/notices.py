"""Notices, and the box that holds text to be copied by hand."""

from twenty48.i18n.text import _
from twenty48.play.events import Achieved, Event, Unlocked
from twenty48.progress.settings import SCHEMES
from twenty48.wording import wording
from twenty48_web.views.parts import box, close_button, icon
from twenty48_web.views.tree import Tree, h


def notice(words: str, symbol: str) -> Tree:
    return h("p", icon(symbol), h("span", words))


def earned_notice(event: Event) -> tuple[str, str] | None:
    """The words and the symbol for an event that deserves a notice."""
    if isinstance(event, Achieved):
        return wording.achieved_line(event.achievement), "star"
    if isinstance(event, Unlocked):
        label, prize = SCHEMES[event.scheme]
        return _("New theme unlocked: {name}", name=_(label)), prize or "star"
    return None


def copy_box(text: str) -> Tree:
    title = _("Copy this text")
    field = h("textarea", text, id="to-copy", readonly=True, rows=5, aria_label=title, dir="auto")
    return box(title, field, h("div.actions", close_button()))
