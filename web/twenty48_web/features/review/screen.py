"""The coach's review of a game: its story, a moment to try again, and every move."""

from twenty48.errors import Twenty48Error
from twenty48.learn.moments import keep_moment
from twenty48.learn.story import Puzzle
from twenty48.play.fair_play import is_own_game, review_would_mark
from twenty48.rules.history import History
from twenty48.rules.recording import Recording
from twenty48_web.components.controls import FLIP_GUARD, failure_screen, thinking_screen
from twenty48_web.features.review import view as views
from twenty48_web.features.review.find_the_move import FindTheMove
from twenty48_web.features.review.view import ReviewModel
from twenty48_web.markup.actions import AGREE, BACK, MOVE, READ_BOARD, TRY_AGAIN, Action
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.playback import STEP
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.tasks import in_slices, yield_to_browser


class ReviewScreen(Screen):
    keys = (BACK, MOVE, READ_BOARD)
    scrolls = True

    def __init__(self, shell: Shell, recording: Recording) -> None:
        super().__init__(shell)
        self.session.check_coach_allowed(recording.setup)
        self._recording = recording
        self._must_ask = review_would_mark(self.profile, recording.setup)
        self._share_done = 0.0
        self._trouble: Twenty48Error | None = None
        self._model: ReviewModel | None = None
        self._finder: FindTheMove | None = None
        self.on(AGREE, self._agree)
        self.on(TRY_AGAIN, self.enter)
        self.on(FLIP_GUARD, self._flip_guard)
        if shell.router.is_retracing and not self._must_ask and (model := self.recall(recording)):
            self._open(model)

    def view(self) -> View:
        if self._must_ask:
            return view(views.warning_screen)
        if self._trouble:
            return view(failure_screen, views.TITLE, self._trouble)
        if not self._model:
            return view(thinking_screen, views.TITLE, self._share_done)
        model = self._model
        model.puzzle = self._finder.model if self._finder else None
        return view(views.review_screen, model.copy(), self.profile.settings)

    def enter(self) -> None:
        self._trouble = None
        if not (self._model or self._must_ask):
            self.shell.tasks.spawn(self._think())

    def takes_key(self, action: Action) -> bool:
        """The arrow keys try moves while the question is open. Otherwise they scroll, or move the slider."""
        is_asking = (
            self._model and self._finder and not (self._model.is_unfolded or self._finder.puzzle.answer)
        )
        return (
            bool(is_asking or action.name != MOVE.name) and self.handles(action) and super().takes_key(action)
        )

    def _agree(self) -> None:
        self._must_ask = False
        self.enter()

    async def _think(self) -> None:
        recording, profile = self._recording, self.profile
        history = History(recording.setup, moves=recording.moves)
        try:
            await in_slices(history.load())
        except Twenty48Error as error:
            self.shell.refuse(error)
            return
        try:
            verdict = await self.shell.adviser.review(recording, self._show_progress)
        except Twenty48Error as error:
            self._trouble = error
            return
        await yield_to_browser()
        self.session.note_review(recording.setup)
        is_own = is_own_game(profile, recording)
        if verdict.turning_point and is_own:
            keep_moment(profile, verdict.turning_point)
        await yield_to_browser()  # Drawing it all is a slice's worth of work in itself.
        offers_guard = is_own and verdict.needs_guard and not profile.settings.corner_guard
        model = ReviewModel(verdict, history, is_own, offers_guard, is_unfolded=verdict.moment is None)
        model.inspect(verdict.moment.number if verdict.moment else len(recording.moves))
        self._open(model)
        self.shell.draw()
        self.shell.display.begin_at_the_top()

    def _show_progress(self, share: float) -> None:
        self._share_done = share
        self.shell.draw()

    def _open(self, model: ReviewModel) -> None:
        self._model = model
        self.remember(self._recording, model)
        self.on(views.FOLD, model.fold)
        self.on_choice(views.INSPECT, model.inspect)
        self.on_choice(STEP, model.step)
        self.on(views.NEXT_SLIP, model.inspect_next_slip)
        if moment := model.review.moment:
            self._finder = FindTheMove(
                self, model.puzzle.puzzle if model.puzzle else Puzzle(moment, model.is_own)
            )

    def _flip_guard(self) -> None:
        self.profile.change_settings(corner_guard=not self.profile.settings.corner_guard)
