"""Edits the sandbox's board through one marked cell."""

from twenty48.rules.board import Cells
from twenty48.rules.position_code import DIGITS, LARGEST_TILE, tile_of
from twenty48.sandbox.sandbox import Sandbox
from twenty48_web.components.board.speech import cell_aloud
from twenty48_web.shell.screen import Shell

_TILES = tuple(map(tile_of, DIGITS))


class CellEditor:
    def __init__(self, shell: Shell, sandbox: Sandbox) -> None:
        self.cell = 0
        self._shell = shell
        self._sandbox = sandbox
        self._typed = ""

    @property
    def _cells(self) -> Cells:
        return self._sandbox.trail.position.cells

    def mark(self, cell: int) -> None:
        """The last cell is followed by the first."""
        self.cell = cell % len(self._cells)
        self._typed = ""
        self._shell.toasts.speak(cell_aloud(self._cells, self.cell))

    def step(self, direction: str) -> None:
        size = self._sandbox.trail.setup.size
        self.mark(self.cell + {"L": -1, "R": 1, "U": -size, "D": size}[direction])

    def mark_change(self, before: Cells) -> None:
        """After an undo the mark goes back to the cell that was wrong."""
        changed = (cell for cell, tile in enumerate(self._cells) if tile != before[cell])
        self.mark(next(changed, self.cell))

    def put(self, tile: int) -> None:
        """The mark moves on, so that a whole board is copied with one tap for each cell."""
        self._set(tile)
        self.cell = (self.cell + 1) % len(self._cells)
        self._typed = ""

    def type_digit(self, digit: int) -> None:
        """Sets the smallest tile that starts with what has been typed here, or else with this digit alone."""
        self._shell.display.focus_board()  # Or the space after a number would press a button.
        for typed in (f"{self._typed}{digit}", str(digit)):
            if (tile := next((tile for tile in _TILES if str(tile).startswith(typed)), None)) is not None:
                self._set(tile)
                self._typed = typed
                return

    def double(self) -> None:
        self._set(min(max(2, 2 * self._cells[self.cell]), LARGEST_TILE))
        self._typed = ""

    def clear(self) -> None:
        self._sandbox.edit((0,) * len(self._cells))
        self.mark(0)

    def _set(self, tile: int) -> None:
        self._sandbox.edit((*self._cells[: self.cell], tile, *self._cells[self.cell + 1 :]))
        self._shell.toasts.speak(cell_aloud(self._cells, self.cell))
