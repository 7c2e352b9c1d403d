"""The board on which the player tries moves until one is right, in a review and in Your moments."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from twenty48.coach.moments import Moment
from twenty48.i18n.text import _
from twenty48.learn.story import Puzzle, better_line, played_line
from twenty48.rules.position import trace
from twenty48_web.components.board.layout import arrows
from twenty48_web.components.board.view import board_picture, live_board
from twenty48_web.components.controls import button, icon
from twenty48_web.components.hint import move_arrow
from twenty48_web.markup.actions import MOVE, Action
from twenty48_web.markup.tree import Child, Tree, h
from twenty48_web.shell.board import Board
from twenty48_web.shell.screen import Screen

SHOW_ANSWER = Action("show_answer")
_TRY_SHOWN_SECONDS = 1.2


class PuzzleModel(NamedTuple):
    puzzle: Puzzle
    is_showing_try: bool


class FindTheMove:
    def __init__(self, screen: Screen, puzzle: Puzzle, on_solved: Callable[[], None] = lambda: None) -> None:
        self.puzzle = puzzle
        self.board = Board(screen, lambda: puzzle.moment.position)
        self._shell = screen.shell
        self._on_solved = on_solved
        self._showing_try: asyncio.Task[None] | None = None
        screen.takes_swipes = True
        screen.on_choice(MOVE, self._try_move)
        screen.on(SHOW_ANSWER, self._show_answer)

    @property
    def model(self) -> PuzzleModel:
        return PuzzleModel(self.puzzle, self._showing_try is not None)

    def put_board_back(self) -> None:
        if self._showing_try:
            self._showing_try.cancel()
        self._showing_try = None
        self.board.show()

    def _try_move(self, move: str) -> None:
        """The player sees what the move does, and then the board is put back."""
        if self.puzzle.answer:
            return
        self.put_board_back()
        self.puzzle = self.puzzle.after_trying(move)
        if motion := trace(self.puzzle.moment.setup, self.puzzle.moment.position, move):
            self.board.show(motion)
            self._showing_try = self._shell.tasks.spawn(self._end_try())
        else:
            self.board.lean(move)
        self._shell.toasts.speak(self.puzzle.line)
        if self.puzzle.answer:
            self._on_solved()

    def _show_answer(self) -> None:
        self.put_board_back()
        self.puzzle = self.puzzle.with_answer_shown()
        self._shell.draw()
        self._shell.display.bring_into_view("#answer")

    async def _end_try(self) -> None:
        await asyncio.sleep(_TRY_SHOWN_SECONDS)
        self._showing_try = None
        self.board.show()
        if self.puzzle.answer:
            self._shell.display.bring_into_view("#answer")


def puzzle_parts(model: PuzzleModel, onward: Tree, *, has_arrows: bool, skip: Child = None) -> list[Tree]:
    """The board, and what stands under it. `onward` appears with the answer."""
    moment, answer = model.puzzle.moment, model.puzzle.answer
    marks: list[Tree] = []
    played: Child = None
    below: list[Child]
    if answer:
        marks, below = [move_arrow(answer, moment.setup.size)], [_outcomes(moment, answer), onward]
    else:
        # Translators: a button that gives away the answer.
        show = button(_("Show me"), SHOW_ANSWER, ".quiet", "bulb")
        below = [arrows() if has_arrows else None, h("div.give-up", show, skip)]
        if not moment.was_best:
            marks = [h("span.mistaken", move_arrow(moment.played, moment.setup.size))]
            played = _caption("p.played.worse", moment.played, played_line(moment.played))
    status = h("p", model.puzzle.line, id="status")
    return [
        live_board(moment.position.cells, [] if model.is_showing_try else marks, view_only=bool(answer)),
        h("div.answer", played, status, h("div", *below), id="answer", tabindex=-1),
    ]


def _outcomes(moment: Moment, answer: str) -> Tree:
    """The boards after the move that was played and after the better one."""
    slid = moment.choice().slid

    def outcome(move: str, words: str, style: str = "") -> Tree:
        return h("figure", _caption(f"figcaption.played{style}", move, words), board_picture(slid[move]))

    played = outcome(moment.played, played_line(moment.played), "" if moment.was_best else ".worse")
    better = None if moment.was_best else outcome(answer, better_line(answer))
    return h("div.outcomes", played, better, style=f"--size:{moment.setup.size}")


def _caption(selector: str, move: str, words: str) -> Tree:
    return h(selector, icon("arrow", f".points-{move}"), words)
