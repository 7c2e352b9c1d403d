"""The sandbox's views: the board in play, the editor, and the list of boards."""

from dataclasses import dataclass, field

from twenty48.i18n.text import N_, _, number
from twenty48.play.names import category_name
from twenty48.rules.board import Cells
from twenty48.rules.history import History
from twenty48.rules.position import Position, Setup, is_won
from twenty48.rules.rulesets import BOARDS
from twenty48.sandbox.sandbox import MOST_BOARDS, Saved
from twenty48_web.components import controls
from twenty48_web.components.board import view as board
from twenty48_web.components.board.layout import arrows, play_layout, tool
from twenty48_web.components.board.speech import cell_words
from twenty48_web.components.controls import button, control, dialog, icon_button, segments
from twenty48_web.markup.actions import AGREE, EDIT, HINT, NEW_GAME, READ_BOARD, REDO, UNDO, Action, Choice
from twenty48_web.markup.tree import Tree, h

SHARE = Action("share_position")
MARK_CELL = Choice("mark_cell", int)
PUT_TILE = Choice("put_tile", int)
TYPE_DIGIT = Choice("type_digit", int)
END_NUMBER = Action("end_number")
DOUBLE = Action("double")
CLEAR = Action("clear")
ASK_FOR_BOARD = Action("ask_for_board")
CHOOSE_BOARD = Choice("choose_board", str)
LIST_BOARDS = Action("list_boards")
OPEN_BOARD = Choice("open_board", str)

# Translators: the list of the boards that the player has set up or played in the sandbox.
_LIST_TITLE = N_("Your boards")
_KEYPAD = (0, *(2**power for power in range(1, 12)))


@dataclass(frozen=True)
class SandboxModel:
    """As on the game screen, most moves need no new tree."""

    setup: Setup
    position: Position = field(compare=False)
    standstill: str
    can_undo: bool
    can_redo: bool
    has_arrows: bool
    is_coach_on: bool
    hint: board.Hint | None


def sandbox_screen(model: SandboxModel) -> Tree:
    score = h("b", number(model.position.score), id="score", data_value=model.position.score, data_live=True)
    name, label = category_name(model.setup.board), _(_LIST_TITLE)
    facts = h(
        "div.sandbox-facts",
        button(name, LIST_BOARDS, "", "boards", aria_label=f"{label} {name}", aria_haspopup="dialog"),
        h("p", h("span", _("No records"), id="subtitle"), _("Score"), " ", score),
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
        board.live_board(model.position.cells, board.hint_marks(model.hint, model.setup.size)),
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
        board.editable_board(cells, marked, MARK_CELL),
        h("div.keypad", *keys, dir="ltr"),
        tools,
    )


def board_dialog(chosen: str) -> Tree:
    """A phone can paste only into a field, so the choice of boards has one."""
    boards = segments(_("Board"), CHOOSE_BOARD, {name: category_name(name) for name in BOARDS}, chosen)
    # Translators: stands in a text field that takes the numbers of a board.
    label = _("Paste a board")
    field = h("textarea", id="pasted", rows=2, aria_label=label, placeholder=label, spellcheck="false")
    answers = controls.or_cancel(button(_("Done"), AGREE))
    return dialog(_("Board"), boards, field, answers)


def list_dialog(boards: tuple[tuple[str, Saved], ...], current: str) -> Tree:
    choices = (
        control(
            "",
            OPEN_BOARD(name),
            board.board_picture(saved.shown),
            h("span", category_name(saved.setup.board)),
            aria_current="true" if name == current else None,
        )
        for name, saved in boards
        if any(saved.shown)
    )
    note = h("p.fine", _("The latest {limit} boards are kept.", limit=MOST_BOARDS))
    return dialog(_(_LIST_TITLE), h("div.board-list", *choices), note, controls.or_close())


def standstill_line(history: History) -> str:
    """Why no move can be made, or nothing if one can."""
    cells = history.position.cells
    if not any(cells):
        return _("The board is empty. Edit it to add tiles.")
    if is_won(history.setup, cells):
        return _("The {tile} wins the game. Edit the board to go on.", tile=str(max(cells)))
    return _("No move is left. Edit the board to go on.") if history.is_over else ""


def _title(*buttons: Tree) -> Tree:
    # Translators: a screen with a board for trying things out freely, where nothing counts.
    return h("div.sandbox-title", controls.back_button(), controls.heading(_("Sandbox")), *buttons)


def _undo_tool(can_undo: bool) -> Tree:
    return tool(_("Undo"), "undo", UNDO, aria_disabled=not can_undo)


def _key_face(tile: int) -> Tree:
    return board.lone_tile(tile) if tile else h("span.lone-tile.no-tile")


def _status(model: SandboxModel) -> str:
    if model.standstill:
        return model.standstill
    if model.hint:
        return model.hint.line
    return "" if model.can_undo else _("Swipe or use the arrow keys to move.")
