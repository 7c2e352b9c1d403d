"""Strategy tips, for How to play and for the card in an ad break."""

from typing import NamedTuple

from twenty48.i18n.text import N_, _
from twenty48.rules.board import Cells
from twenty48_web.components.board.view import board_picture
from twenty48_web.markup.tree import Tree, h


class Tip(NamedTuple):
    advice: str
    reason: str
    cells: Cells
    move: str | None = None


TIPS = (
    Tip(
        N_("Keep your biggest tile in one corner."),
        N_("There it never gets between smaller tiles."),
        (0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 0, 2, 256, 16, 4, 0),
    ),
    Tip(
        N_("For the bottom left corner, play down and left. Go right if you must, and up only when stuck."),
        N_("Moving up pulls the big tile out of its corner."),
        (0, 0, 2, 0, 0, 4, 0, 0, 4, 0, 0, 2, 128, 32, 0, 0),
        "D",
    ),
    Tip(
        N_("Line up ever smaller tiles along the edge."),
        N_("Then each merge prepares the next."),
        (0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 4, 16, 128, 64, 32, 16),
    ),
    Tip(
        N_("Keep the corner’s row full."),
        N_("A full row cannot shift when you move sideways."),
        (0, 0, 0, 0, 2, 0, 0, 0, 4, 8, 0, 0, 256, 64, 16, 8),
        "R",
    ),
    Tip(
        N_("Merge 2s and 4s early."),
        N_("Left lying around, they take up room and block bigger merges."),
        (0, 0, 0, 0, 2, 2, 0, 0, 4, 0, 4, 0, 128, 32, 16, 8),
        "L",
    ),
    Tip(
        N_("Before you move, look where a new tile could land."),
        N_("One tile in the wrong place can cost you the corner."),
        (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 4, 2, 256, 64, 16),
    ),
)


def tip_card(tip: Tip) -> Tree:
    words = h("div", h("p.strong", _(tip.advice)), h("p.muted", _(tip.reason)))
    return h("div.tip", board_picture(tip.cells, tip.move), words)
