""" "Find the move": the question that a review asks, and Your moments, which asks it again later."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from twenty48.coach.moments import Moment
from twenty48.i18n.text import BETWEEN, _
from twenty48.learn.moments import KeptMoment, moments_title, solve_moment, unsolved_line, unsolved_moments
from twenty48.learn.story import Puzzle, better_line, played_line
from twenty48.play.names import category_name
from twenty48.rules.position import trace
from twenty48.sharing.links import Place
from twenty48_web.components.board.layout import arrows
from twenty48_web.components.board.view import board_picture, live_board, move_arrow
from twenty48_web.components.controls import button, icon, sheet
from twenty48_web.markup.actions import BACK, MOVE, READ_BOARD, READ_ROW, Action
from twenty48_web.markup.tree import Child, Tree, View, h, view
from twenty48_web.shell.board import Board
from twenty48_web.shell.screen import Screen, Shell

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


NEXT_MOMENT = Action("next_moment")


class MomentsScreen(Screen):
    keys = (BACK, MOVE, READ_BOARD, READ_ROW)
    parent = Place.LEARN
    scrolls = True

    def __init__(self, shell: Shell, first: KeptMoment) -> None:
        super().__init__(shell)
        self._open(first)
        self.on(NEXT_MOMENT, self._open_next)

    def view(self) -> View:
        unsolved = len(unsolved_moments(self.profile))
        return view(_moment_screen, self._finder.model, unsolved, self.profile.settings.arrows)

    def _open(self, kept: KeptMoment) -> None:
        self._kept = kept
        self._finder = FindTheMove(self, Puzzle(kept.moment()), lambda: solve_moment(self.profile, kept))

    def _open_next(self) -> None:
        """The next older moment, and after the oldest the newest. With no other left, Learn."""
        others = [each for each in unsolved_moments(self.profile) if each.key != self._kept.key]
        if not others:
            self.perform(BACK)
            return
        self._finder.put_board_back()
        self._open(next((each for each in others if each < self._kept), others[0]))
        self._finder.board.redraw()
        self._finder.board.read()
        self.shell.display.begin_at_the_top()


def _moment_screen(model: PuzzleModel, unsolved: int, has_arrows: bool) -> Tree:
    facts = BETWEEN.join([category_name(model.puzzle.moment.setup.board), unsolved_line(unsolved)])
    # Translators: "turned" as in a turning point, after which the game went wrong.
    story = h("p", _("One of your games turned here."), h("small.muted", facts), id="story")
    # Translators: a button that passes over a puzzle for now.
    skip = button(_("Skip"), NEXT_MOMENT, ".quiet") if unsolved > 1 else None
    parts = puzzle_parts(model, button(_("Next"), NEXT_MOMENT, ".primary"), has_arrows=has_arrows, skip=skip)
    return sheet(moments_title(), h("div.review", h("div.story", story), *parts), is_nested=True)
