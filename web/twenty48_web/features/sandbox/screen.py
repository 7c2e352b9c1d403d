"""The sandbox screen, where a board is played, edited or put to the coach, and no record changes."""

import asyncio
from collections.abc import Callable

from twenty48.coach.wording import hint_line
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.play.profile import Profile
from twenty48.play.session import Session
from twenty48.rules.board import Cells
from twenty48.rules.position import Setup, parse_board
from twenty48.sandbox.sandbox import Sandbox, SandboxFullError
from twenty48.sandbox.steps import TrailNotes
from twenty48.sharing.links import Place, ToPosition
from twenty48_web.components.hint import Hint
from twenty48_web.features.sandbox import view as views
from twenty48_web.features.sandbox.editor import CellEditor
from twenty48_web.markup.actions import (
    AGREE,
    EDIT,
    HINT,
    MENU,
    MOVE,
    NEW_GAME,
    READ_BOARD,
    READ_ROW,
    REDO,
    UNDO,
    Action,
)
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.narrator import Narrator
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.sharing import Sharing
from twenty48_web.shell.tasks import in_slices
from twenty48_web.shell.trail_board import TrailBoard


class SandboxCoach:
    def __init__(self, shell: Shell, profile: Profile, sandbox: Sandbox, coaches: Coaches) -> None:
        self.hint: Hint | None = None
        self._shell = shell
        self._profile = profile
        self._sandbox = sandbox
        self._coaches = coaches
        self._question: tuple[Setup, Cells] | None = None
        self._thinking: asyncio.Task[None] | None = None

    @property
    def is_on(self) -> bool:
        return self._profile.settings.sandbox_coach

    def switch(self) -> None:
        self._profile.change_settings(sandbox_coach=not self.is_on)

    def follow(self, *, is_editing: bool) -> None:
        """Call this after anything that may have changed the board. An answer never outlasts its board."""
        trail = self._sandbox.trail
        is_wanted = self.is_on and not is_editing and not trail.is_over and any(trail.position.cells)
        if not is_wanted:
            self._ask(None, None)
            return
        try:
            self._sandbox.check_coach_allowed()
        except Twenty48Error as error:
            self._ask(None, Hint(explain(error)))
            return
        if (question := (trail.setup, trail.position.cells)) != self._question:
            self._ask(question, Hint(_("The coach is thinking…")))

    def _ask(self, question: tuple[Setup, Cells] | None, meanwhile: Hint | None) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._question, self.hint = question, meanwhile
        self._thinking = self._shell.tasks.spawn(self._advise(*question)) if question else None

    async def _advise(self, setup: Setup, cells: Cells) -> None:
        try:
            coach = await self._coaches.coach_for(setup)
        except Twenty48Error as error:
            self.hint = Hint(explain(error))
            return
        advice = await in_slices(coach.advise(cells))
        self.hint = Hint(hint_line(advice), advice.move)
        self._shell.toasts.speak(self.hint.line)


_EDITING_KEYS = {
    " ": views.NEXT_CELL,
    ",": views.NEXT_CELL,
    "+": views.DOUBLE,
    "Delete": views.TYPE_DIGIT(0),
    "Escape": EDIT,
}


class SandboxScreen(Screen):
    keys = (MOVE, UNDO, REDO, EDIT, NEW_GAME, MENU, HINT, READ_BOARD, READ_ROW)
    is_lively = True

    def __init__(
        self,
        shell: Shell,
        session: Session,
        coaches: Coaches,
        narrator: Narrator,
        sharing: Sharing,
        asked_for: ToPosition | None,
    ) -> None:
        super().__init__(shell)
        self._profile = session.profile
        self._narrator = narrator
        self._sharing = sharing
        self._sandbox = sandbox = Sandbox(session)
        self._coach = SandboxCoach(shell, session.profile, sandbox, coaches)
        self._board = TrailBoard(shell, sandbox.trail)
        self._asked_for = asked_for
        self._editor: CellEditor | None = None
        self.takes_swipes = True
        self.on_choice(MOVE, self._move)
        self.on(UNDO, lambda: self._retrace(sandbox.undo))
        self.on(REDO, lambda: self._retrace(sandbox.redo))
        self.on(EDIT, lambda: self._set_editing(not self._editor))
        self.on(NEW_GAME, lambda: self._offer(sandbox.new_game(sandbox.trail.setup.board)))
        self.on(HINT, self._coach.switch)
        self.on(READ_BOARD, self._board.read_board)
        self.on_choice(READ_ROW, self._board.read_row)
        self.on(views.BACK, shell.router.back)
        self.on(views.SHARE, self._share)
        self.on(views.ASK_FOR_BOARD, self._ask_for_board)
        self.on_choice(views.CHOOSE_BOARD, self._choose_board)

    @property
    def _cells(self) -> Cells:
        return self._sandbox.trail.position.cells

    def view(self) -> View:
        trail = self._sandbox.trail
        if self._editor:
            return view(views.editor_screen, trail.setup, self._cells, self._editor.cell, trail.can_undo)
        model = views.SandboxModel(
            trail.setup,
            trail.position,
            is_empty=not any(self._cells),
            is_over=trail.is_over,
            can_undo=trail.can_undo,
            can_redo=trail.can_redo,
            has_arrows=self._profile.settings.arrows,
            is_coach_on=self._coach.is_on,
            hint=self._coach.hint,
        )
        return view(views.sandbox_screen, model)

    def enter(self) -> None:
        sandbox, asked_for = self._sandbox, self._asked_for
        # A reload then keeps the work done here, and does not open the link's board again.
        self.shell.router.correct(Place.SANDBOX)
        if asked_for and asked_for != ToPosition(self._cells, sandbox.trail.setup.rules):
            self._offer(sandbox.at_position(asked_for.cells, asked_for.rules))
        elif waiting := sandbox.waiting:
            self._offer_waiting(waiting)
        self._coach.follow(is_editing=bool(self._editor))

    def refresh(self) -> None:
        if self._sandbox.follow_store():
            self.shell.dialogs.close_all()  # A question was about the trail that has just changed.
            self._show_new_trail()
        self._coach.follow(is_editing=bool(self._editor))

    def perform(self, action: Action) -> None:
        if self._sandbox.follow_store():
            self._show_new_trail()
        try:
            super().perform(action)
        except SandboxFullError as error:
            trail = self._sandbox.trail
            self._offer(TrailNotes(trail.setup, trail.position), explain(error))
        self._coach.follow(is_editing=bool(self._editor))

    def own_key(self, key: str, code: str) -> Action | None:
        if not self._editor or self.shell.dialogs.top:
            return None
        return views.TYPE_DIGIT(int(key)) if key.isdecimal() else _EDITING_KEYS.get(key)

    def _move(self, direction: str) -> None:
        if self._editor:
            self._editor.step(direction)
            return
        motion = self._sandbox.move(direction)
        self._board.show_move(motion)
        if motion:
            self._narrator.signal_move(motion)

    def _retrace(self, undo_or_redo: Callable[[], None]) -> None:
        before = self._cells
        undo_or_redo()
        if self._editor:
            self._editor.mark_change(before)
        else:
            self._board.show()

    def _set_editing(self, is_editing: bool) -> None:
        self._editor = CellEditor(self.shell, self._sandbox) if is_editing else None
        self.takes_swipes = not is_editing
        if editor := self._editor:
            self.on_choice(views.MARK_CELL, editor.mark)
            self.on_choice(views.PUT_TILE, editor.put)
            self.on_choice(views.TYPE_DIGIT, editor.type_digit)
            self.on(views.NEXT_CELL, lambda: editor.step("R"))
            self.on(views.DOUBLE, editor.double)
            self.on(views.CLEAR, editor.clear)
        self.shell.draw(afresh=True)
        self.shell.display.focus_board()

    def _share(self) -> None:
        link = ToPosition(self._cells, self._sandbox.trail.setup.rules)
        self._sharing.share(_("What would you play on this Twenty48 board?"), link)

    def _ask_for_board(self) -> None:
        self.shell.dialogs.open("boards", view(views.boards_dialog, self._sandbox.trail.setup.board))

    def _choose_board(self, board: str) -> None:
        self.shell.dialogs.close()
        if board != self._sandbox.trail.setup.board:
            rules, size = parse_board(board)
            # Classic and Cascade share a size, so a board that was copied can be put under either.
            self._offer(
                self._sandbox.at_position(
                    self._cells if len(self._cells) == size**2 else (0,) * size**2, rules
                )
            )

    def _offer(self, notes: TrailNotes, cause: str = "") -> None:
        if self._sandbox.notes.is_worth_asking:
            question = view(views.replace_dialog, notes.first.cells, cause, False)
            self.shell.dialogs.open("replace", question, {AGREE: lambda: self._agree(notes)})
        else:
            self._replace(notes)

    def _offer_waiting(self, notes: TrailNotes) -> None:
        def answer(is_wanted: bool) -> None:
            if not is_wanted or self._agree(notes):
                self.shell.dialogs.close_all()
                self._sandbox.drop_waiting()

        cause = _("Another sandbox came from a backup or an earlier version.")
        question = view(views.replace_dialog, notes.follow().position.cells, cause, True)
        answers = {AGREE: lambda: answer(True), views.KEEP_MINE: lambda: answer(False)}
        self.shell.dialogs.open("replace", question, answers)

    def _agree(self, notes: TrailNotes) -> bool:
        """The answer counts only for the work that it was about, and not for another window's since."""
        self.shell.dialogs.close()
        if self._sandbox.follow_store():
            self._show_new_trail()
            return False
        self._replace(notes)
        return True

    def _replace(self, notes: TrailNotes) -> None:
        self._sandbox.replace(notes)
        self._show_new_trail()
        self._coach.follow(is_editing=bool(self._editor))

    def _show_new_trail(self) -> None:
        if self._editor or not any(self._cells):
            self._set_editing(True)
        self._board.take_up(self._sandbox.trail)
