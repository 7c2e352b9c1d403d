"""The sandbox: a trail that is saved at every step, and changes no record."""

from math import isqrt

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import N_
from twenty48.play import fair_play
from twenty48.play.session import Session
from twenty48.rules.board import Cells
from twenty48.rules.position import Motion, Position, Setup, parse_board, start
from twenty48.rules.rulesets import RuleSet
from twenty48.sandbox.saved import SandboxSaves
from twenty48.sandbox.steps import MOST_STEPS, TrailNotes, edit_step


class Sandbox:
    def __init__(self, session: Session) -> None:
        self._host, self._profile = session.host, session.profile
        self._saves = SandboxSaves(session.profile)
        self._profile.entries.check_version()
        if (waiting := self._saves.waiting()) and self._saves.take_in(waiting):
            self._saves.drop_waiting()
        if stored := self._saves.own():
            self._take_up(stored)
        else:
            self.replace(self.new_game(self._profile.settings.board))

    @property
    def waiting(self) -> TrailNotes | None:
        """A trail from elsewhere, which can come in only by replacing this one."""
        return self._saves.waiting()

    @property
    def is_full(self) -> bool:
        return self.trail.steps_done >= MOST_STEPS

    def new_game(self, board: str) -> TrailNotes:
        """Like `at_position`, this only makes a trail for `replace`."""
        setup = Setup(*parse_board(board), self._host.random())
        return TrailNotes(setup, start(setup))

    def at_position(self, cells: Cells, rules: RuleSet) -> TrailNotes:
        return TrailNotes(Setup(rules, isqrt(len(cells)), self._host.random()), Position(cells, 0, 0))

    def replace(self, notes: TrailNotes) -> None:
        self._saves.save(notes)
        self._take_up(notes)

    def drop_waiting(self) -> None:
        self._saves.drop_waiting()

    def follow_store(self) -> bool:
        """Takes up what another window has saved. Returns whether there was any such thing."""
        self._profile.entries.check_version()
        stored = self._saves.own()
        if stored is None or stored == self.notes:
            return False
        self._take_up(stored)
        return True

    def move(self, direction: str) -> Motion | None:
        self._check_room()
        if motion := self.trail.move(direction):
            self._save(self.notes.with_step(direction))
        return motion

    def edit(self, cells: Cells) -> None:
        if cells != self.trail.position.cells:
            self._check_room()
            step = edit_step(self.trail.position.cells, cells)
            self.trail.edit(cells)
            self._save(self.notes.with_step(step))

    def undo(self) -> None:
        if self.trail.undo():
            self._save(self.notes.after_undo())

    def redo(self) -> None:
        if self.trail.redo():
            self._save(self.notes.after_redo())

    def check_coach_allowed(self) -> None:
        fair_play.check_advice_allowed(self._profile, self.trail.setup, self.trail.position.cells)

    def _take_up(self, notes: TrailNotes) -> None:
        self.notes = notes
        self.trail = notes.follow()

    def _save(self, notes: TrailNotes) -> None:
        self.notes = notes
        self._saves.save(notes)

    def _check_room(self) -> None:
        if self.is_full:
            raise SandboxFullError


class SandboxFullError(Twenty48Error):
    def __init__(self) -> None:
        super().__init__(
            N_("The sandbox is full. The limit on moves and edits is {limit}."), limit=MOST_STEPS
        )
