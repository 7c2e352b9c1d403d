"""Your moments, one after another."""

from twenty48.games.trail import Trail
from twenty48.i18n.text import _
from twenty48.learn.drills import Outcome, Verdict
from twenty48.learn.moments import KeptMoment, solve_moment, unsolved_moments
from twenty48.play.links import Place
from twenty48.play.session import Session
from twenty48.wording.story import verdict_line
from twenty48_web.ui.screens.exercise import ExerciseScreen
from twenty48_web.ui.shell.screen import Shell
from twenty48_web.views.actions import MENU, MOVE, READ_BOARD, READ_ROW, UNDO
from twenty48_web.views.exercise import GO_ON, Remark
from twenty48_web.views.moments import MomentModel, moment_screen
from twenty48_web.views.tree import View, view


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
            self.shell.address.go(Place.LEARN)
            return
        older = (each for each in unsolved if each < self._kept)
        self.board.take_up(self._take_up(next(older, unsolved[0])))
        self.shell.display.focus_board()
