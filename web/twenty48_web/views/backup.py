"""The boxes for importing a backup and for erasing."""

from twenty48.backup.contents import Contents
from twenty48.backup.games import Clash
from twenty48.i18n.text import _, number
from twenty48.wording.figures import backup_figures
from twenty48.wording.names import game_title
from twenty48_web.views.actions import AGREE, Action
from twenty48_web.views.parts import box, button, cancel_button, figures, question
from twenty48_web.views.tree import Tree, h

KEEP_MINE = Action("keep_mine")
REPLACE_MINE = Action("replace_mine")


def paste_box() -> Tree:
    title = _("Paste a backup")
    field = h("textarea", id="pasted", rows=5, aria_label=title, spellcheck="false", dir="ltr")
    go_on = button(_("Import backup"), AGREE, ".primary")
    return box(title, field, h("div.actions", go_on, cancel_button()))


def contents_box(contents: Contents) -> Tree:
    return box(
        _("This backup holds"),
        figures(backup_figures(contents)),
        h("p", _("Importing adds it to what you have. No record is lost.")),
        h("div.actions", button(_("Import backup"), AGREE, ".primary"), cancel_button()),
    )


def clash_box(clashes: tuple[Clash, ...]) -> Tree:
    answers = (button(_("Keep mine"), KEEP_MINE, ".primary"), button(_("Replace"), REPLACE_MINE))
    return box(
        _("Replace your games in progress?"),
        *map(_both_scores, clashes),
        h("div.actions", *answers, cancel_button()),
    )


def _both_scores(clash: Clash) -> Tree:
    ours, theirs = (number(game.position.score) for game in clash)
    scores = figures([(_("My score"), ours), (_("Score in the backup"), theirs)])
    return h("div.clash", h("h3", game_title(clash.ours)), scores)


def erase_box() -> Tree:
    detail = _("All games, records, crowns and settings on this device will be gone for good.")
    return question(_("Erase everything?"), detail, button(_("Erase everything"), AGREE, ".danger"))
