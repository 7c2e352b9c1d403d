"""What stands in for a screen until a download has come, or the coach is ready."""

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48_web.components.controls import busy, button, sheet
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import Tree, h

GO_BACK = Action("back")
TRY_AGAIN = Action("try_again")


def thinking_screen(title: str, share: float) -> Tree:
    return sheet(
        _(title),
        h("div.card", busy(_("The coach is thinking…"), share), button(_("Cancel"), GO_BACK)),
        is_nested=True,
    )


def failure_screen(title: str, trouble: Twenty48Error) -> Tree:
    retry = button(_("Try again"), TRY_AGAIN, ".primary")
    return sheet(_(title), h("p.banner", explain(trouble), role="alert"), retry, is_nested=True)
