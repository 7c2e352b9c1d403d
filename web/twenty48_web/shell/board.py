"""The controller of a screen's live board: it moves the tiles, and reads the board to a screen reader."""

from collections.abc import Callable

from twenty48.i18n.text import _
from twenty48.rules.position import Motion, Position
from twenty48_web.components.board import speech
from twenty48_web.markup.actions import READ_BOARD, READ_ROW
from twenty48_web.shell.screen import Screen


class Board:
    """The screen's view draws `live_board(...)` once. After that its tiles change only through this class.

    `position` returns what the board should show now. The actions that read the board aloud are bound here.
    """

    def __init__(self, screen: Screen, position: Callable[[], Position]) -> None:
        self._shell = screen.shell
        self._position = position
        screen.on(READ_BOARD, self._read_with_score)
        screen.on_choice(READ_ROW, self._read_row)

    def play(self, motion: Motion | None, best: int | None = None) -> None:
        """Shows and speaks a move of the player's. None is a move that changed nothing."""
        if motion:
            self.show(motion, best)
        self._shell.toasts.speak(speech.move_aloud(motion) if motion else _("That move changes nothing."))

    def show(self, motion: Motion | None = None, best: int | None = None) -> None:
        """Silently catches up with the position: by that move's animation, or else at once."""
        if motion:
            self._shell.display.board.animate(motion, best)
        else:
            self._shell.display.board.jump(self._position(), best)

    def redraw(self) -> None:
        """Draws the whole screen anew, which a board of another size needs."""
        self._shell.draw(afresh=True)

    def lean(self, direction: str) -> None:
        """Shows that a move was refused."""
        self._shell.display.board.lean(direction)

    def read(self, preface: str = "") -> None:
        self._shell.toasts.speak(f"{preface} {speech.rows_aloud(self._position().cells)}".lstrip())

    def _read_with_score(self) -> None:
        cells, score, _moves = self._position()
        self._shell.toasts.speak(f"{speech.rows_aloud(cells)} {speech.score_aloud(score)}")

    def _read_row(self, row: int) -> None:
        cells = self._position().cells
        if row**2 <= len(cells):
            self._shell.toasts.speak(speech.row_aloud(cells, row))
