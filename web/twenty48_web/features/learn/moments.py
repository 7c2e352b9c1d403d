"""Your moments: the player looks for a better move at a turning point of their own."""

from typing import NamedTuple

from twenty48.i18n.text import BETWEEN, _
from twenty48.learn.drills import Outcome, Verdict
from twenty48.learn.moments import KeptMoment, solve_moment, unsolved_moments
from twenty48.learn.story import verdict_line
from twenty48.play.names import category_name
from twenty48.play.session import Session
from twenty48.rules.board import Cells
from twenty48.rules.trail import Trail
from twenty48.sharing.links import Place
from twenty48_web.components.board.view import live_board
from twenty48_web.components.controls import button, icon
from twenty48_web.features.learn.exercise import (
    GO_ON,
    ExerciseScreen,
    Extras,
    Remark,
    exercise_head,
    exercise_screen,
    main_button,
    next_button,
)
from twenty48_web.markup.actions import MENU, MOVE, READ_BOARD, READ_ROW, UNDO
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Shell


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


class MomentsScreen(ExerciseScreen):
    keys = (MOVE, UNDO, MENU, READ_BOARD, READ_ROW)

    def __init__(self, shell: Shell, session: Session, first: KeptMoment) -> None:
        self._random = session.host.random
        super().__init__(shell, session.profile, self._take_up(first))
        self.on_choice(MOVE, self._move)
        self.on(UNDO, self._undo)
        self.on(GO_ON, self._go_on)

    def view(self) -> View:
        cells, unsolved = self.board.trail.position.cells, len(unsolved_moments(self.profile))
        return view(
            moment_screen, MomentModel(self._kept.board, cells, unsolved, self._remark(), self.extras)
        )

    def _take_up(self, kept: KeptMoment) -> Trail:
        self._kept, self._moment = kept, kept.moment(self._random())
        self._tried: str | None = None
        return Trail(self._moment.setup, self._moment.position)

    def _remark(self) -> Remark:
        if self._tried is None:
            return Remark(_("Can you find a better move? Swipe to try."))
        outcome = Outcome.PASSED if self._moment.is_answer(self._tried) else Outcome.FAULT
        return Remark(verdict_line(self._moment, self._tried), Verdict(outcome))

    def _move(self, direction: str) -> None:
        if self._tried is None and self.board.move(direction):
            self._tried = direction
            if self._moment.is_answer(direction):
                solve_moment(self.profile, self._kept)
            self.announce(self._remark())

    def _undo(self) -> None:
        self._tried = None
        self.board.undo()
        self.shell.display.focus_board()

    def _go_on(self) -> None:
        """To the next older moment, and from the oldest round to the newest."""
        unsolved = unsolved_moments(self.profile)
        if not unsolved:
            self.shell.router.go(Place.LEARN)
            return
        older = (each for each in unsolved if each < self._kept)
        self.board.take_up(self._take_up(next(older, unsolved[0])))
        self.shell.display.focus_board()
