"""Edits the sandbox's board through one marked cell, by taps on a keypad, by typing or by pasting."""

from collections.abc import Callable

from twenty48.rules.board import Cells
from twenty48.rules.board_text import read_board
from twenty48.rules.position import parse_board
from twenty48.rules.position_code import DIGITS, tile_of
from twenty48.rules.rulesets import CLASSIC, RuleSet
from twenty48.sandbox.sandbox import Sandbox
from twenty48_web.components.board.speech import cell_aloud, rows_aloud
from twenty48_web.features.sandbox.view import DOUBLE, END_NUMBER, TYPE_DIGIT
from twenty48_web.markup.actions import EDIT, Action

_TILES = tuple(map(tile_of, DIGITS))
_KEYS = {
    **dict.fromkeys(" ,;|/])", END_NUMBER),
    **dict.fromkeys([*".-_x", "Delete"], TYPE_DIGIT(0)),
    "+": DOUBLE,
    "Escape": EDIT,
}
_AZERTY_DIGITS = {f"Digit{digit}": key for digit, key in enumerate("à&é\"'(-è_ç")}


class Editor:
    def __init__(self, sandbox: Sandbox, speak: Callable[[str], None]) -> None:
        self.cell = 0
        self.undos: list[tuple[Cells, RuleSet, int]] = []
        """The board and the mark before each change."""
        self._sandbox = sandbox
        self._speak = speak
        self._typed = ""

    def key_action(self, key: str, code: str) -> Action | None:
        # Without Shift, the row of digits types other characters on French and Czech keyboards.
        if code in _AZERTY_DIGITS and (key == _AZERTY_DIGITS[code] or (len(key) == 1 and not key.isascii())):
            key = code[-1]
        if key == "Enter":
            return END_NUMBER if self._typed else None  # Otherwise it presses the button that has the focus.
        return TYPE_DIGIT(int(key)) if key.isdecimal() else _KEYS.get(key)

    def mark(self, cell: int) -> None:
        """The last cell is followed by the first."""
        self.cell = cell % len(self._sandbox.cells)
        self._typed = ""
        self._speak(cell_aloud(self._sandbox.cells, self.cell))

    def step(self, direction: str) -> None:
        size = self._sandbox.history.setup.size
        self.mark(self.cell + {"L": -1, "R": 1, "U": -size, "D": size}[direction])

    def put(self, tile: int) -> None:
        """The mark moves on, so that a whole board is copied with one tap for each cell."""
        self._set(tile)
        self.cell = (self.cell + 1) % len(self._sandbox.cells)

    def type_digit(self, digit: int) -> None:
        """Sets the smallest tile that starts with what has been typed here, or else with this digit alone."""
        for typed in (f"{self._typed}{digit}", str(digit)):
            if (tile := next((tile for tile in _TILES if str(tile).startswith(typed)), None)) is not None:
                self._set(tile)
                self._typed = typed
                return

    def end_number(self) -> None:
        """Several separators in a row count as one, as in `2, 4`."""
        if self._typed:
            self.mark(self.cell + 1)

    def double(self) -> None:
        self._set(max(2, 2 * self._sandbox.cells[self.cell]))

    def clear(self) -> None:
        self._change((0,) * len(self._sandbox.cells))
        self.mark(0)

    def paste(self, text: str) -> None:
        cells, rules = read_board(text), self._sandbox.history.setup.rules
        fits = len(cells) in [size**2 for size in rules.sizes]
        self._change(cells, rules if fits else CLASSIC)
        self.mark(0)
        self._speak(rows_aloud(cells))

    def choose_board(self, board: str) -> None:
        """Classic and Cascade share a size, so a board that was copied can be put under either."""
        (rules, size), cells = parse_board(board), self._sandbox.cells
        self._change(cells if len(cells) == size**2 else (0,) * size**2, rules)
        self.mark(0)

    def undo(self) -> None:
        if self.undos:
            cells, rules, cell = self.undos.pop()
            self._sandbox.edit(cells, rules)
            self.mark(cell)

    def _set(self, tile: int) -> None:
        cells = self._sandbox.cells
        self._change((*cells[: self.cell], tile, *cells[self.cell + 1 :]))
        self.mark(self.cell)

    def _change(self, cells: Cells, rules: RuleSet | None = None) -> None:
        old_cells, old_rules = self._sandbox.cells, self._sandbox.history.setup.rules
        if (cells, rules or old_rules) != (old_cells, old_rules):
            self._sandbox.edit(cells, rules or old_rules)
            self.undos.append((old_cells, old_rules, self.cell))
