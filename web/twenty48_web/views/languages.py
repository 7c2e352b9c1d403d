"""The box in which a language is chosen."""

from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import _
from twenty48_web.views.actions import Action, Choice
from twenty48_web.views.parts import box, button, close_button
from twenty48_web.views.tree import Tree, h

CHOOSE_LANGUAGE = Choice("choose_language", str)
"""An empty code leaves the choice to the browser."""
SHOW_OTHER_SCRIPTS = Action("other_scripts")
FIRST_OTHER_SCRIPT = ".languages [lang=el]"
"""The languages in Latin letters all come before this one."""


def language_box(current: str, is_chosen: bool) -> Tree:
    choices = (
        button(name, CHOOSE_LANGUAGE(code), lang=code, aria_pressed=code == current)
        for code, name, _rtl in LANGUAGES.values()
    )
    # Translators: a button that goes back to the language that the browser is set to. Keep it short.
    as_browser = button(_("Browser’s language"), CHOOSE_LANGUAGE(""), ".quiet", "globe")
    # Translators: a button that jumps to the languages that are not written in Latin letters.
    label = _("Other scripts")
    scripts = button("Я अ 文 ع", SHOW_OTHER_SCRIPTS, ".quiet.scripts", aria_label=label, dir="ltr")
    actions = h("div.actions", as_browser if is_chosen else None, scripts, close_button())
    return box(_("Language"), h("div.languages", *choices), actions)
