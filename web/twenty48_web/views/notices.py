"""Notices, and the box that holds text to be copied by hand."""

from twenty48.i18n.text import _
from twenty48_web.views.parts import box, close_button, icon
from twenty48_web.views.tree import Tree, h


def notice(words: str, symbol: str) -> Tree:
    return h("p", icon(symbol), h("span", words))


def copy_box(text: str) -> Tree:
    title = _("Copy this text")
    field = h("textarea", text, id="to-copy", readonly=True, rows=5, aria_label=title, dir="auto")
    return box(title, field, h("div.actions", close_button()))
