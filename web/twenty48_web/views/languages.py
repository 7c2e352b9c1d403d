"""The box in which a language is chosen."""

from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import _
from twenty48_web.views.actions import Choice
from twenty48_web.views.parts import box, button, close_button
from twenty48_web.views.tree import Tree, h

CHOOSE_LANGUAGE = Choice("choose_language", str)


def language_box(chosen: str) -> Tree:
    choices = (
        button(name, CHOOSE_LANGUAGE(code), lang=code, aria_pressed=code == chosen)
        for code, name, _rtl in LANGUAGES.values()
    )
    return box(_("Language"), h("div.languages", *choices), h("div.actions", close_button()))
