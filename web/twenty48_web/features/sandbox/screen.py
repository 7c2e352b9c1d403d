"""The sandbox screen, where a board is played, edited or put to the coach, and no record changes."""

from twenty48.coach.wording import best_move_line
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.rules.position import legal_moves
from twenty48.sandbox.sandbox import Sandbox
from twenty48.sharing.links import Place, ToPosition
from twenty48_web.components.board.view import Hint
from twenty48_web.features.sandbox import view as views
from twenty48_web.features.sandbox.editor import Editor
from twenty48_web.markup import actions
from twenty48_web.markup.actions import BACK, EDIT, HINT, MOVE, NEW_GAME, READ_BOARD, READ_ROW, REDO, UNDO
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.board import Board
from twenty48_web.shell.narrator import signal_move
from twenty48_web.shell.screen import Screen, Shell


class SandboxScreen(Screen):
    keys = (MOVE, UNDO, REDO, EDIT, NEW_GAME, BACK, HINT, READ_BOARD, READ_ROW)
    parent = Place.LEARN
    takes_swipes = True
    is_lively = True

    def __init__(self, shell: Shell, link: ToPosition | None) -> None:
        super().__init__(shell)
        self._sandbox = sandbox = Sandbox(self.session)
        if link:
            sandbox.open_position(link.cells, link.rules, link.score)
        self._link = link
        self._board = Board(self, lambda: sandbox.history.position)
        self._advised: object = None
        """What the adviser's hint is about."""
        self._editor = Editor(sandbox, shell.toasts.speak)
        self._is_editing = False
        self.on_choice(MOVE, self._move)
        self.on(UNDO, lambda: self._editor.undo() if self._is_editing else self._step(-1))
        self.on(REDO, lambda: None if self._is_editing else self._step(1))
        self.on(EDIT, lambda: self._set_editing(not self._is_editing))
        self.on(NEW_GAME, self._deal)
        self.on(HINT, lambda: self.profile.change_settings(sandbox_coach=not self._is_coach_on))
        self.on_choice(actions.PASTE, self._paste)
        self.on(views.SHARE, self._share)
        self.on(views.LIST_BOARDS, self._list_boards)
        self.on_choice(views.OPEN_BOARD, self._open_board)
        self.on(views.ASK_FOR_BOARD, self._ask_for_board)
        self.on_choice(views.CHOOSE_BOARD, self._choose_board)
        self.on_choice(views.TYPE_DIGIT, self._type_digit)

    @property
    def _is_coach_on(self) -> bool:
        return self.profile.settings.sandbox_coach

    def view(self) -> View:
        history, cells = self._sandbox.history, self._sandbox.cells
        if self._is_editing:
            return view(
                views.editor_screen, history.setup, cells, self._editor.cell, bool(self._editor.undos)
            )
        model = views.SandboxModel(
            history.setup,
            history.position,
            views.standstill_line(history),
            can_undo=history.can_undo,
            can_redo=history.can_redo,
            has_arrows=self.profile.settings.arrows,
            is_coach_on=self._is_coach_on,
            hint=self.shell.adviser.hint,
        )
        return view(views.sandbox_screen, model)

    def enter(self) -> None:
        # A reload then keeps the work done here, and does not open the link's board again.
        self.shell.router.correct(Place.SANDBOX)
        if not any(self._sandbox.cells):
            self._set_editing(True)
        self._advise()
        move = self._link.hint if self._link else ""
        if move and move in legal_moves(self._sandbox.history.setup, self._sandbox.cells):
            self.shell.adviser.say(Hint(best_move_line(move), move))

    def refresh(self) -> None:
        if self._sandbox.follow_store():
            self._show_other_board()
        self._advise()

    def perform(self, action: actions.Action) -> None:
        if self._sandbox.follow_store():
            self._show_other_board()
        super().perform(action)
        self._advise()

    def own_key(self, key: str, code: str) -> actions.Action | None:
        return self._editor.key_action(key, code) if self._is_editing and not self.shell.dialogs.top else None

    def _advise(self) -> None:
        """Call this after anything that may have changed the board."""
        history = self._sandbox.history
        is_wanted = self._is_coach_on and not self._is_editing and not views.standstill_line(history)
        refusal = self._coach_refusal() if is_wanted else None
        if (subject := (history.setup, history.position, is_wanted, refusal)) == self._advised:
            return
        self._advised = subject
        self.shell.adviser.clear()
        if refusal:
            self.shell.adviser.hint = Hint(refusal)
        elif is_wanted:
            self.shell.adviser.ask(history.setup, history.position.cells)

    def _coach_refusal(self) -> str | None:
        try:
            self._sandbox.check_coach_allowed()
        except Twenty48Error as error:
            return explain(error)
        return None

    def _move(self, direction: str) -> None:
        if self._is_editing:
            self._editor.step(direction)
            return
        motion = self._sandbox.move(direction)
        self._board.play(motion)
        if motion:
            signal_move(self.shell, motion)

    def _step(self, moves: int) -> None:
        self._sandbox.step(moves)
        self._board.show()
        self._board.read()

    def _deal(self) -> None:
        self._sandbox.deal()
        self._show_other_board()

    def _list_boards(self) -> None:
        boards = tuple(self._sandbox.boards().items())
        self.shell.dialogs.open("list", view(views.list_dialog, boards, self._sandbox.name))

    def _open_board(self, name: str) -> None:
        self.shell.dialogs.close()
        self._sandbox.open(name)
        self._show_other_board()

    def _show_other_board(self) -> None:
        self._set_editing(self._is_editing or not any(self._sandbox.cells))
        self._board.read()

    def _set_editing(self, is_editing: bool) -> None:
        self._sandbox.finish_edit()
        self._is_editing, self.takes_swipes = is_editing, not is_editing
        self._editor = editor = Editor(self._sandbox, self.shell.toasts.speak)
        self.on_choice(views.MARK_CELL, editor.mark)
        self.on_choice(views.PUT_TILE, editor.put)
        self.on(views.END_NUMBER, editor.end_number)
        self.on(views.DOUBLE, editor.double)
        self.on(views.CLEAR, editor.clear)
        self._board.redraw()
        self.shell.display.focus_board()

    def _type_digit(self, digit: int) -> None:
        self.shell.display.focus_board()  # Or the space after a number would press a button.
        self._editor.type_digit(digit)

    def _paste(self, text: str) -> None:
        self._editor.paste(text)
        self.shell.dialogs.close_all()
        if not self._is_editing:
            self._show_other_board()

    def _ask_for_board(self) -> None:
        dialogs = self.shell.dialogs
        content = view(views.board_dialog, self._sandbox.history.setup.board)
        dialogs.open("board", content, {actions.AGREE: lambda: self._paste(dialogs.text_entered())})

    def _choose_board(self, board: str) -> None:
        self.shell.dialogs.close()
        self._editor.choose_board(board)

    def _share(self) -> None:
        link = ToPosition(self._sandbox.cells, self._sandbox.history.setup.rules)
        self.shell.sharing.share(_("What would you play on this Twenty48 board?"), link)
