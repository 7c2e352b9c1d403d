"""The replay viewer."""

from twenty48.errors import Twenty48Error
from twenty48.play import rivals
from twenty48.play.fair_play import would_spoil
from twenty48.play.session import Session
from twenty48.rules.position import Position, trace
from twenty48.rules.recording import Recording
from twenty48.rules.timeline import Timeline
from twenty48.sharing.links import ToGame, ToPosition
from twenty48_web.components.board import speech
from twenty48_web.components.controls import loading_screen
from twenty48_web.features.replay import view as views
from twenty48_web.markup import actions
from twenty48_web.markup.actions import MENU, MOVE, PLAY_OR_PAUSE, TO_END, TO_START, Action
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.playback import NEXT_SPEED, Playback, move_counter
from twenty48_web.shell.screen import Bookmark, Screen, Shell
from twenty48_web.shell.sharing import GameSharing
from twenty48_web.shell.tasks import in_slices

_KEY_STEPS = {"L": -1, "R": 1, "D": -10, "U": 10}


class ReplayScreen(Screen):
    keys = (MENU, MOVE, PLAY_OR_PAUSE, TO_START, TO_END)

    def __init__(
        self,
        shell: Shell,
        session: Session,
        game_sharing: GameSharing,
        bookmark: Bookmark[Position],
        recording: Recording,
    ) -> None:
        super().__init__(shell)
        self._session = session
        self._game_sharing = game_sharing
        self._recording = recording
        self._timeline = Timeline(recording)
        self._bookmark = bookmark
        left_at = bookmark.find(recording) if shell.router.is_retracing else None
        self._position = left_at or self._timeline.at(0)
        self._playback = Playback(shell, self._play_a_move)
        self._share_loaded: float | None = 0.0
        """None once it has all been loaded."""
        self._would_spoil = not self._position.moves and would_spoil(session.profile, recording)
        own = rivals.game_in_hand(session.profile, recording)
        self._to_continue = own.slot if own and own.is_under_way else None
        self.on(PLAY_OR_PAUSE, self._play_or_pause)
        self.on(NEXT_SPEED, self._playback.next_speed)
        self.on_choice(views.SEEK, self._seek)
        self.on_choice(views.STEP, self._step)
        self.on_choice(MOVE, lambda direction: self._step(_KEY_STEPS[direction]))
        self.on(TO_START, lambda: self._seek(0))
        self.on(TO_END, lambda: self._seek(len(recording.moves)))
        self.on(views.TRY_THIS_GAME, self._try_this_game)
        self.on(views.PLAY_ON, self._play_on)
        self.on(actions.SHARE_REPLAY, lambda: game_sharing.share_replay(recording, self._timeline.last.score))
        self.on(actions.REVIEW, self._review)

    def view(self) -> View:
        if self._share_loaded is not None:
            return view(loading_screen, self._share_loaded)
        last, milestones = self._timeline.last, tuple(self._timeline.milestones.items())
        model = views.ReplayModel(
            self._recording, last, milestones, self._position, self._playback.pace, self._to_continue
        )
        return view(views.replay_screen, model)

    def enter(self) -> None:
        self.shell.tasks.spawn(self._load())

    def pause(self) -> None:
        self._bookmark.keep(self._recording, self._position)

    def takes_key(self, action: Action) -> bool:
        return super().takes_key(action) and (self._share_loaded is None or action == MENU)

    async def _load(self) -> None:
        try:
            await in_slices((share for share in self._timeline.load()), self._show_progress)
        except Twenty48Error as error:
            self.shell.refuse(error)
            return
        self._show_progress(None)
        self._may_show_moves()

    def _show_progress(self, share: float | None) -> None:
        self._share_loaded = share
        self.shell.draw()

    def _may_show_moves(self) -> bool:
        if self._would_spoil:
            self.shell.dialogs.open("spoiler", view(views.spoiler_dialog), {actions.AGREE: self._spoil})
        return not self._would_spoil

    def _spoil(self) -> None:
        self._would_spoil = False
        self.shell.dialogs.close()

    def _play_or_pause(self) -> None:
        if self._may_show_moves():
            if self._position == self._timeline.last:
                self._show(0)
            self._playback.play_or_pause()

    async def _play_a_move(self) -> bool:
        self._show(self._position.moves + 1)
        return self._position != self._timeline.last

    def _step(self, moves: int) -> None:
        self._seek(self._position.moves + moves)

    def _seek(self, move: int) -> None:
        self._playback.pause()
        if not self._may_show_moves():
            self.shell.draw(afresh=True)  # The slider goes back from where it was dragged.
            return
        self._show(move)
        cells, _score, moves = self._position
        self.shell.toasts.speak(
            f"{move_counter(moves, len(self._recording.moves))}. {speech.rows_aloud(cells)}"
        )

    def _show(self, move: int) -> None:
        setup, moves = self._recording.setup, self._recording.moves
        is_next = move == self._position.moves + 1 <= len(moves)
        if is_next and (motion := trace(setup, self._position, moves[move - 1])):
            self._position = motion.position
            self.shell.display.board.animate(motion)
        else:
            self._position = self._timeline.at(move)
            self.shell.display.board.jump(self._position)

    def _try_this_game(self) -> None:
        self.shell.router.go(ToGame(self._session.challenge(self._recording, self._timeline.last.score)))

    def _play_on(self) -> None:
        self._session.check_coach_allowed(self._recording.setup)
        self.shell.router.go(ToPosition(self._position.cells, self._recording.setup.rules))

    def _review(self) -> None:
        if self._may_show_moves():
            self._game_sharing.review(self._recording)
