"""The sandbox: a board to play on, or to edit."""

from dataclasses import dataclass, field

from twenty48.i18n.text import BETWEEN, _, number
from twenty48.play.names import category_name
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import BOARDS
from twenty48_web.components.board.layout import arrows, play_layout, tool
from twenty48_web.components.board.speech import cell_words
from twenty48_web.components.board.view import board_picture, editable_board, live_board, lone_tile
from twenty48_web.components.controls import (
    button,
    cancel_button,
    control,
    dialog,
    heading,
    icon_button,
    segments,
)
from twenty48_web.components.hint import Hint, hint_marks
from twenty48_web.markup.actions import AGREE, EDIT, HINT, NEW_GAME, READ_BOARD, REDO, UNDO, Action, Choice
from twenty48_web.markup.tree import Tree, h

BACK = Action("back")
SHARE = Action("share_position")
MARK_CELL = Choice("mark_cell", int)
PUT_TILE = Choice("put_tile", int)
TYPE_DIGIT = Choice("type_digit", int)
NEXT_CELL = Action("next_cell")
DOUBLE = Action("double")
CLEAR = Action("clear")
ASK_FOR_BOARD = Action("ask_for_board")
CHOOSE_BOARD = Choice("choose_board", str)
KEEP_MINE = Action("keep_mine")

_KEYPAD = (0, *(2**power for power in range(1, 12)))


@dataclass(frozen=True)
class SandboxModel:
    """As on the game screen, most moves need no new tree."""

    setup: Setup
    position: Position = field(compare=False)
    is_empty: bool
    is_over: bool
    can_undo: bool
    can_redo: bool
    has_arrows: bool
    is_coach_on: bool
    hint: Hint | None


def sandbox_screen(model: SandboxModel) -> Tree:
    score = h("b", number(model.position.score), id="score", data_value=model.position.score, data_live=True)
    facts = h(
        "p.sandbox-facts",
        h("span", BETWEEN.join([category_name(model.setup.board), _("No records")]), id="subtitle"),
        h("span", _("Score"), " ", score),
    )
    title = _title(icon_button(_("New game"), NEW_GAME, "restart"), icon_button(_("Share"), SHARE, "share"))
    tools = h(
        "div.tools",
        _undo_tool(model.can_undo),
        # Translators: a button that makes again the move that was undone.
        tool(_("Redo"), "redo", REDO, aria_disabled=not model.can_redo),
        tool(_("Coach"), "bulb", HINT, aria_pressed=model.is_coach_on),
        # Translators: a button that lets the player set the tiles of the board.
        tool(_("Edit"), "pencil", EDIT),
    )
    return play_layout(
        ".sandbox.playing",
        h("header.play-top", title, facts),
        live_board(model.position.cells, hint_marks(model.hint, model.setup.size)),
        h("p.status", _status(model), id="status"),
        arrows() if model.has_arrows else None,
        tools,
        button(_("Read the board aloud"), READ_BOARD, ".on-focus"),
    )


def editor_screen(setup: Setup, cells: Cells, marked: int, can_undo: bool) -> Tree:
    name = category_name(setup.board)
    choice = button(name, ASK_FOR_BOARD, aria_label=f"{_('Board')} {name}", aria_haspopup="dialog")
    advice = h("p.sandbox-facts", _("Tap or type a tile for the marked cell."), id="status")
    keys = (control("", PUT_TILE(tile), _key_face(tile), aria_label=cell_words(tile)) for tile in _KEYPAD)
    tools = h(
        "div.tools",
        _undo_tool(can_undo),
        # Translators: a verb; a button that doubles the tile in the marked cell.
        tool(_("Double"), "double", DOUBLE),
        # Translators: a verb; a button that removes every tile from the board.
        tool(_("Clear"), "trash", CLEAR),
        # Translators: a button that ends the editing of a board.
        tool(_("Done"), "check", EDIT, id="done"),
    )
    return play_layout(
        ".sandbox.editor",
        h("header.play-top", _title(choice), advice),
        editable_board(cells, marked, MARK_CELL),
        h("div.keypad", *keys, dir="ltr"),
        tools,
    )


def boards_dialog(chosen: str) -> Tree:
    boards = segments(_("Board"), CHOOSE_BOARD, {name: category_name(name) for name in BOARDS}, chosen)
    return dialog(_("Board"), boards, h("div.actions", cancel_button()))


def replace_dialog(cells: Cells, cause: str, is_waiting: bool) -> Tree:
    """A trail that is waiting is dropped only by an answer, and not by closing the dialog."""
    refusal = button(_("Keep mine"), KEEP_MINE) if is_waiting else cancel_button()
    detail = _("This board will replace the moves and edits in your sandbox.")
    return dialog(
        _("Replace your sandbox?"),
        h("div.replacement", board_picture(cells), h("p", f"{cause} {detail}".strip())),
        h("div.actions", button(_("Replace"), AGREE, ".primary"), refusal),
    )


def _title(*controls: Tree) -> Tree:
    # Translators: a screen with a board for trying things out freely, where nothing counts.
    name = heading(_("Sandbox"))
    # Translators: a button that returns to the screen before.
    return h("div.sanddialog-title", icon_button(_("Back"), BACK, "back", ".mirrors"), name, *controls)


def _undo_tool(can_undo: bool) -> Tree:
    return tool(_("Undo"), "undo", UNDO, aria_disabled=not can_undo)


def _key_face(tile: int) -> Tree:
    return lone_tile(tile) if tile else h("span.lone-tile.no-tile")


def _status(model: SandboxModel) -> str:
    if model.is_empty:
        return _("The board is empty. Edit it to add tiles.")
    if model.is_over:
        return _("No move is left. Edit the board to go on.")
    if model.hint:
        return model.hint.line
    return "" if model.can_undo else _("Swipe or use the arrow keys to move.")
