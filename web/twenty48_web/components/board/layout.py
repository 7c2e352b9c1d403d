"""The layout around a live board, shared by the game, the replay viewer and the coach's own game."""

from twenty48.i18n.text import DIRECTIONS, _, number
from twenty48_web.components.board.view import lone_tile
from twenty48_web.components.controls import control, heading, icon
from twenty48_web.markup.actions import MENU, MOVE, Action
from twenty48_web.markup.tree import Attribute, Child, Tree, h


def play_layout(style: str, top: Tree, board: Tree, *controls: Child) -> Tree:
    return h(f"div.play{style}", top, board, h("div.play-controls", *controls))


def play_top(
    title: str, subtitle: str, goal: int, score: int, second_score: Child, visitor: Child = None
) -> Tree:
    """The perch shows the goal tile. It is also the one place where Zip may stand."""
    perch = h("div.perch", lone_tile(goal), h("div", visitor, id="visitor"), id="perch")
    gain = h("span.gain", id="gain", aria_hidden=True, dir="ltr", data_live=True)
    return h(
        "header.play-top",
        h("div.play-title", heading(title), h("p", subtitle, id="subtitle")),
        h("div.scores", perch, score_card("score", _("Score"), score, gain), second_score),
    )


def score_card(name: str, label: str, value: int, extra: Child = None) -> Tree:
    return h(
        "div.score",
        h("span.label", label),
        h("b", number(value), id=name, data_value=value, data_live=True),
        extra,
    )


def tool(label: str, symbol: str, action: Action, *extras: Child, **attributes: Attribute) -> Tree:
    return control(".tool", action, icon(symbol), h("span", label), *extras, **attributes)


def menu_tool() -> Tree:
    return tool(_("Menu"), "home", MENU)


def arrows() -> Tree:
    buttons = (
        control(".button", MOVE(move), icon("arrow", f".points-{move}"), aria_label=_(DIRECTIONS[move]))
        for move in "LUDR"
    )
    return h("div.arrows", *buttons, dir="ltr", role="group", aria_label=_("On-screen arrows"))
