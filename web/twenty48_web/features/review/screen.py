"""The coach's review of a game: its story, a moment to try again, and every move."""

from typing import NamedTuple

from twenty48.coach.review import Review, review
from twenty48.errors import Twenty48Error
from twenty48.learn.moments import keep_moment
from twenty48.play.fair_play import review_would_mark
from twenty48.play.rivals import is_own_game
from twenty48.play.session import Session
from twenty48.rules.recording import Recording
from twenty48.rules.timeline import Timeline
from twenty48_web.components.controls import FLIP_GUARD
from twenty48_web.components.waiting import GO_BACK, TRY_AGAIN, failure_screen, thinking_screen
from twenty48_web.features.review import view as views
from twenty48_web.features.review.find_the_move import FindTheMove
from twenty48_web.features.review.view import MoveModel
from twenty48_web.markup.actions import AGREE, MENU, MOVE, READ_BOARD, Action
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.screen import Bookmark, Screen, Shell
from twenty48_web.shell.tasks import in_slices, yield_to_browser

_MOST_MARKED_SLIPS = 12


class EveryMove:
    def __init__(self, timeline: Timeline, review: Review) -> None:
        self.is_open = review.moment is None
        self._timeline = timeline
        self._review = review
        self._moves = timeline.recording.moves
        self._number = review.moment.number if review.moment else len(self._moves)
        self._marked = tuple(slip.number for slip in review.worst_slips(_MOST_MARKED_SLIPS))

    @property
    def model(self) -> MoveModel | None:
        """None while it is folded."""
        if not (self.is_open and self._moves):
            return None
        before = self._number - 1
        slip = next((slip for slip in self._review.slips if slip.number == self._number), None)
        return MoveModel(
            self._timeline.at(before),
            self._moves[before],
            self._review.best_moves[before],
            slip,
            len(self._moves),
            self._marked,
        )

    def fold(self) -> None:
        self.is_open = not self.is_open

    def seek(self, number: int) -> None:
        self._number = max(1, min(number, len(self._moves)))

    def step(self, moves: int) -> None:
        self.seek(self._number + moves)

    def seek_next_slip(self) -> None:
        """After the last marked slip comes the first again."""
        self.seek(next((number for number in self._marked if number > self._number), self._marked[0]))


class Reading(NamedTuple):
    """A finished review, and how far the player has come in it."""

    review: Review
    puzzle: FindTheMove | None
    every_move: EveryMove
    offers_guard: bool

    @property
    def wants_arrow_keys(self) -> bool:
        """Otherwise they scroll the page, or move the slider."""
        return bool(self.puzzle and not self.puzzle.model.answer and not self.every_move.is_open)


class ReviewScreen(Screen):
    keys = (MENU, MOVE, READ_BOARD)
    scrolls = True

    def __init__(
        self,
        shell: Shell,
        session: Session,
        coaches: Coaches,
        bookmark: Bookmark[Reading],
        recording: Recording,
    ) -> None:
        super().__init__(shell)
        session.check_coach_allowed(recording.setup)
        self._session = session
        self._coaches = coaches
        self._bookmark = bookmark
        self._recording = recording
        self._must_ask = review_would_mark(session.profile, recording.setup)
        self._share_done = 0.0
        self._trouble: Twenty48Error | None = None
        self._reading: Reading | None = None
        self.on(GO_BACK, shell.router.back)
        self.on(AGREE, self._agree)
        self.on(TRY_AGAIN, self.enter)
        self.on(FLIP_GUARD, self._flip_guard)
        if shell.router.is_retracing and not self._must_ask and (reading := bookmark.find(recording)):
            self._take_up(reading)

    def view(self) -> View:
        if self._must_ask:
            return view(views.warning_screen)
        if self._trouble:
            return view(failure_screen, views.TITLE, self._trouble)
        if not self._reading:
            return view(thinking_screen, views.TITLE, self._share_done)
        verdict, puzzle, every_move, offers_guard = self._reading
        model = views.ReviewModel(
            verdict,
            self._recording.setup,
            puzzle.model if puzzle else None,
            every_move.model,
            offers_guard,
            self._session.profile.settings,
        )
        return view(views.review_screen, model)

    def enter(self) -> None:
        self._trouble = None
        if not (self._reading or self._must_ask):
            self.shell.tasks.spawn(self._think())

    def takes_key(self, action: Action) -> bool:
        is_wanted = action.name != MOVE.name or bool(self._reading and self._reading.wants_arrow_keys)
        return is_wanted and self.handles(action) and super().takes_key(action)

    def _agree(self) -> None:
        self._must_ask = False
        self.enter()

    async def _think(self) -> None:
        timeline = Timeline(self._recording)
        try:
            await in_slices(share for share in timeline.load())
        except Twenty48Error as error:
            self.shell.refuse(error)
            return
        try:
            coach = await self._coaches.coach_for(self._recording.setup)
        except Twenty48Error as error:
            self._trouble = error
            return
        verdict = await in_slices(review(coach, self._recording), self._show_progress)
        await yield_to_browser()
        self._session.note_review(self._recording.setup)
        profile = self._session.profile
        if verdict.turning_point and is_own_game(profile, self._recording):
            keep_moment(profile, verdict.turning_point, int(self._session.host.clock()))
        await yield_to_browser()  # Drawing it all is a slice's worth of work in itself.
        puzzle = FindTheMove(self.shell, verdict.moment) if verdict.moment else None
        offers_guard = verdict.needs_guard and not profile.settings.corner_guard
        self._take_up(Reading(verdict, puzzle, EveryMove(timeline, verdict), offers_guard))
        self.shell.draw()
        self.shell.display.begin_at_the_top()

    def _show_progress(self, share: float) -> None:
        self._share_done = share
        self.shell.draw()

    def _take_up(self, reading: Reading) -> None:
        self._reading = reading
        self._bookmark.keep(self._recording, reading)
        self.on(views.FOLD, reading.every_move.fold)
        self.on_choice(views.INSPECT, reading.every_move.seek)
        self.on_choice(views.STEP, reading.every_move.step)
        self.on(views.NEXT_SLIP, reading.every_move.seek_next_slip)
        if puzzle := reading.puzzle:
            self.takes_swipes = True
            self.on_choice(MOVE, puzzle.try_move)
            self.on(views.SHOW_ANSWER, puzzle.show_answer)
            self.on(READ_BOARD, puzzle.read_board)

    def _flip_guard(self) -> None:
        profile = self._session.profile
        profile.change_settings(corner_guard=not profile.settings.corner_guard)
