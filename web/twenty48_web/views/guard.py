"""The corner guard's switch, which Settings, the review and the first lesson show."""

from twenty48.i18n.text import _
from twenty48_web.views.actions import Action
from twenty48_web.views.parts import switch
from twenty48_web.views.tree import Tree

FLIP_GUARD = Action("guard")


def guard_switch(is_on: bool) -> Tree:
    note = _("Warns you before a move takes your biggest tile out of its corner.")
    # Translators: a setting that protects the biggest tile in its corner of the board.
    return switch(_("Corner guard"), FLIP_GUARD, is_on, note)
