"""Plays a trail on the screen's live board, and tells a screen reader what happens."""

from twenty48.i18n.text import _
from twenty48.rules.position import Motion
from twenty48.rules.trail import Trail
from twenty48_web.components.board import speech
from twenty48_web.shell.screen import Shell


class TrailBoard:
    """The screen's view draws `live_board(position.cells)`. After that its tiles change only here."""

    def __init__(self, shell: Shell, trail: Trail) -> None:
        self.trail = trail
        self._shell = shell

    def move(self, direction: str) -> Motion | None:
        motion = self.trail.move(direction)
        self.show_move(motion)
        return motion

    def undo(self) -> None:
        if self.trail.undo():
            self.show()

    def take_up(self, trail: Trail) -> None:
        """Shows another trail, on a board of any size. The screen's view has to show that trail by now."""
        self.trail = trail
        self._shell.draw(afresh=True)
        self.read_board()

    def show_move(self, motion: Motion | None) -> None:
        if motion:
            self._shell.display.board.animate(motion)
        self._shell.toasts.speak(speech.move_aloud(motion) if motion else _("That move changes nothing."))

    def show(self) -> None:
        """Catches up with the trail after anything other than a move."""
        self._shell.display.board.jump(self.trail.position)
        self.read_board()

    def read_board(self) -> None:
        self._shell.toasts.speak(speech.rows_aloud(self.trail.position.cells))

    def read_row(self, row: int) -> None:
        if row <= self.trail.setup.size:
            self._shell.toasts.speak(speech.row_aloud(self.trail.position.cells, row))
