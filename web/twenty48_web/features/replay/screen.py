"""The replay viewer: a recorded game to play, pause and step through."""

from typing import NamedTuple

from twenty48.daily.calendar import day_of
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import BETWEEN, _, formats
from twenty48.play import fair_play
from twenty48.play.fair_play import would_spoil
from twenty48.play.modes import Slot
from twenty48.play.names import category_name
from twenty48.records.ladder import next_goal
from twenty48.rules.history import History
from twenty48.rules.position import Position, is_over
from twenty48.rules.recording import Recording
from twenty48.sharing.links import ToGame, ToPosition
from twenty48_web.components.board.layout import play_layout, play_top, score_card
from twenty48_web.components.board.view import live_board, lone_tile
from twenty48_web.components.controls import button, control, icon_button, link, loading_screen, question
from twenty48_web.components.game_dialogs import review_button, share_replay_button
from twenty48_web.markup import actions
from twenty48_web.markup.actions import MENU, MOVE, READ_BOARD, READ_ROW, TO_END, TO_START, Action, Choice
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.board import Board
from twenty48_web.shell.playback import STEP, Pace, Playback, move_counter, move_slider, transport
from twenty48_web.shell.screen import Screen, Shell, start_new_game
from twenty48_web.shell.tasks import in_slices

SEEK = Choice("seek", int)
TRY_THIS_GAME = Action("challenge")
PLAY_ON = Action("play_on")

_SMALLEST_MILESTONE = 8
_KEY_STEPS = {"L": -1, "R": 1, "D": -10, "U": 10}


class ReplayModel(NamedTuple):
    recording: Recording
    last: Position
    milestones: tuple[tuple[int, int], ...]
    """Each new biggest tile, with the move that made it."""
    position: Position
    pace: Pace
    to_continue: Slot | None
    """Where this game is in progress, if it is the player's own."""


def replay_screen(model: ReplayModel) -> Tree:
    recording, position, day = model.recording, model.position, day_of(model.recording.setup)
    # Translators: labels the score at the end of a replay whose game had not ended. Keep it short.
    label = _("Reached") if not is_over(recording.setup, model.last.cells) else _("Final score")
    final = score_card("final", label, model.last.score)
    subtitle = formats().short_day(day) if day else category_name(recording.setup.board)
    facts = [
        _("Undos used: {count}", count=recording.undos),
        *([_("With hints")] if recording.hinted else []),
    ]
    play_on = button(_("Play on from here"), PLAY_ON, ".quiet", "pencil")
    milestones = (_milestone(tile, move) for tile, move in model.milestones if tile >= _SMALLEST_MILESTONE)
    return play_layout(
        ".viewer",
        play_top(
            _("Replay"), subtitle, next_goal(recording.setup, max(position.cells)), position.score, final
        ),
        live_board(position.cells, view_only=True),
        h("p.status", move_counter(position.moves, len(recording.moves)), id="status"),
        move_slider(SEEK, position.moves, 0, len(recording.moves)),
        transport(model.pace, before=icon_button(_("Menu"), MENU, "home")),
        link(_("Continue"), ToGame(model.to_continue), ".primary") if model.to_continue else _try_button(),
        h("div.milestones", *milestones, dir="ltr"),
        h("div.extras", share_replay_button(), review_button(), play_on),
        h("p.fine", BETWEEN.join(facts)),
        h(
            "p.fine",
            _("The score is worked out from the moves. They are legal, but nothing proves who made them."),
        ),
    )


def spoiler_dialog() -> Tree:
    detail = _("You have not finished this daily board. The replay gives its moves away.")
    return question(_("Daily board"), detail, _try_button(), button(_("Watch anyway"), actions.AGREE))


def _try_button() -> Tree:
    # Translators: start a game with the very same tiles as the replay.
    return button(_("Try this game"), TRY_THIS_GAME, ".primary")


def _milestone(tile: int, move: int) -> Tree:
    label = _("Jump to the first {tile}", tile=str(tile))
    return control("", SEEK(move), lone_tile(tile), aria_label=label)


class ReplayScreen(Screen):
    keys = (MENU, MOVE, actions.PLAY_OR_PAUSE, TO_START, TO_END, READ_BOARD, READ_ROW)

    def __init__(self, shell: Shell, recording: Recording) -> None:
        super().__init__(shell)
        self._recording = recording
        self._history = History(recording.setup, moves=recording.moves)
        self._board = Board(self, lambda: self._history.position)
        self._left_at: int = (shell.router.is_retracing and self.recall(recording)) or 0
        self._last = self._history.first
        self._milestones: tuple[tuple[int, int], ...] = ()
        self._playback = Playback(self, self._play_a_move)
        self._share_loaded: float | None = 0.0
        """None once it has all been loaded."""
        self._would_spoil = not self._left_at and would_spoil(self.profile, recording)
        own = fair_play.game_in_hand(self.profile, recording)
        self._to_continue = own.slot if own and own.is_under_way else None
        self.on(actions.PLAY_OR_PAUSE, self._play_or_pause)
        self.on_choice(SEEK, self._seek)
        self.on_choice(STEP, self._step)
        self.on_choice(MOVE, lambda direction: self._step(_KEY_STEPS[direction]))
        self.on(TO_START, lambda: self._seek(0))
        self.on(TO_END, lambda: self._seek(len(recording.moves)))
        self.on(TRY_THIS_GAME, self._try_this_game)
        self.on(PLAY_ON, self._play_on)
        self.on(actions.SHARE_REPLAY, lambda: shell.sharing.share_replay(recording, self._last.score))
        self.on(actions.REVIEW, self._review)

    def view(self) -> View:
        if self._share_loaded is not None:
            return view(loading_screen, self._share_loaded)
        position, pace = self._history.position, self._playback.pace
        model = ReplayModel(self._recording, self._last, self._milestones, position, pace, self._to_continue)
        return view(replay_screen, model)

    def enter(self) -> None:
        self.shell.tasks.spawn(self._load())

    def pause(self) -> None:
        if self._share_loaded is None:
            self.remember(self._recording, self._history.cursor)

    def takes_key(self, action: Action) -> bool:
        return super().takes_key(action) and (self._share_loaded is None or action == MENU)

    async def _load(self) -> None:
        try:
            milestones = await in_slices(self._history.load(), self._show_progress)
        except Twenty48Error as error:
            self.shell.refuse(error)
            return
        self._last, self._milestones = self._history.last, tuple(milestones.items())
        self._history.seek(self._left_at)
        self._show_progress(None)
        self._may_show_moves()

    def _show_progress(self, share: float | None) -> None:
        self._share_loaded = share
        self.shell.draw()

    def _may_show_moves(self) -> bool:
        if self._would_spoil:
            self.shell.dialogs.open("spoiler", view(spoiler_dialog), {actions.AGREE: self._spoil})
        return not self._would_spoil

    def _spoil(self) -> None:
        self._would_spoil = False
        self.shell.dialogs.close()

    def _play_or_pause(self) -> None:
        if self._may_show_moves():
            if not self._history.can_redo:
                self._show(0)
            self._playback.play_or_pause()

    async def _play_a_move(self) -> bool:
        self._show(self._history.cursor + 1)
        return self._history.can_redo

    def _step(self, moves: int) -> None:
        self._seek(self._history.cursor + moves)

    def _seek(self, move: int) -> None:
        self._playback.pause()
        if not self._may_show_moves():
            self.shell.draw(afresh=True)  # The slider goes back from where it was dragged.
            return
        self._show(move)
        self._board.read(move_counter(self._history.cursor, len(self._recording.moves)) + ".")

    def _show(self, move: int) -> None:
        motion = self._history.redo() if move == self._history.cursor + 1 else None
        if not motion:
            self._history.seek(move)
        self._board.show(motion)

    def _try_this_game(self) -> None:
        play = self.session.open(self.session.challenge(self._recording, self._last.score))
        if play.game.is_over:
            start_new_game(self.shell, play)
        else:
            self.shell.router.go(ToGame(play.game.slot))

    def _play_on(self) -> None:
        self.session.check_coach_allowed(self._recording.setup)
        cells, score, _moves = self._history.position
        self.shell.router.go(ToPosition(cells, self._recording.setup.rules, score))

    def _review(self) -> None:
        if self._may_show_moves():
            self.shell.sharing.review(self._recording)
