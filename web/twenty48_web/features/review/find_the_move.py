"""The review's moment, at which the player tries moves until one is right."""

import asyncio

from twenty48.coach.moments import Moment
from twenty48.rules.position import trace
from twenty48_web.components.board import speech
from twenty48_web.features.review.view import PuzzleModel, puzzle_line
from twenty48_web.shell.screen import Shell

_TRY_SHOWN_SECONDS = 1.2


class FindTheMove:
    def __init__(self, shell: Shell, moment: Moment) -> None:
        self._shell = shell
        self._moment = moment
        self._tried: str | None = None
        self._answer: str | None = None
        self._showing_try: asyncio.Task[None] | None = None

    @property
    def model(self) -> PuzzleModel:
        is_showing_try = self._showing_try is not None and not self._showing_try.done()
        return PuzzleModel(self._moment, self._tried, self._answer, is_showing_try)

    def try_move(self, move: str) -> None:
        """The player sees what the move does, and then the board is put back."""
        if self._answer:
            return
        self._put_board_back()
        self._tried = move
        if motion := trace(self._moment.setup, self._moment.position, move):
            self._shell.display.board.animate(motion)
            self._showing_try = self._shell.tasks.spawn(self._end_try())
            self._answer = move if self._moment.is_answer(move) else None
        else:
            self._shell.display.board.lean(move)
        self._shell.toasts.speak(puzzle_line(self.model))

    def show_answer(self) -> None:
        self._put_board_back()
        self._tried, self._answer = None, self._moment.best
        self._shell.draw()
        self._shell.display.bring_into_view("#answer")

    def read_board(self) -> None:
        self._shell.toasts.speak(speech.rows_aloud(self._moment.position.cells))

    async def _end_try(self) -> None:
        await asyncio.sleep(_TRY_SHOWN_SECONDS)
        self._shell.display.board.jump(self._moment.position)
        if self._answer:
            self._shell.display.bring_into_view("#answer")

    def _put_board_back(self) -> None:
        if self._showing_try:
            self._showing_try.cancel()
            self._showing_try = None
        self._shell.display.board.jump(self._moment.position)
