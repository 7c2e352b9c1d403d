"""Your moments: the player looks for a better move at a turning point of their own."""

from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.learn.drills import Outcome
from twenty48.rules.board import Cells
from twenty48.wording.names import BETWEEN, category_name
from twenty48_web.views.actions import UNDO
from twenty48_web.views.board import live_board
from twenty48_web.views.exercise import (
    GO_ON,
    Extras,
    Remark,
    exercise_head,
    exercise_screen,
    main_button,
    next_button,
)
from twenty48_web.views.parts import button, icon
from twenty48_web.views.tree import Tree, h


class MomentModel(NamedTuple):
    board: str
    cells: Cells
    unsolved: int
    remark: Remark
    extras: Extras


def moments_title() -> str:
    # Translators: the moves at which the player's own games went wrong, kept as puzzles.
    return _("Your moments")


def unsolved_line(count: int) -> str:
    # Translators: how many puzzles are still to be solved.
    return _("To solve: {count}", count=count)


def moment_screen(model: MomentModel) -> Tree:
    facts = BETWEEN.join([category_name(model.board), unsolved_line(model.unsolved)])
    # Translators: "turned" as in a turning point, after which the game went wrong.
    words = h("b", _("One of your games turned here."), id="brief")
    brief = h("div.brief", icon("flag"), h("p.words", words))
    match model.remark.verdict.outcome:
        case Outcome.GOES_ON:
            # Translators: a button that passes over a puzzle for now.
            buttons = [button(_("Skip"), GO_ON)] if model.unsolved > 1 else []
        case Outcome.PASSED:
            buttons = [next_button()]
        case _:
            buttons = [main_button(_("Try again"), UNDO, "undo")]
    head = exercise_head(moments_title(), h("p.muted", facts, id="subtitle"))
    return exercise_screen(head, brief, live_board(model.cells), model.remark, buttons, model.extras)
