"""The coach's review of a game."""

from twenty48.coach.review import Review, review
from twenty48.errors import Twenty48Error
from twenty48.play.links import ToGame
from twenty48.play.session import Session
from twenty48.rules.record import Record
from twenty48.rules.timeline import Timeline
from twenty48_web.ui.shell.coaches import Coaches
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.ui.shell.slices import in_slices, yield_to_browser
from twenty48_web.views import review as views
from twenty48_web.views.tree import View, view


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, session: Session, coaches: Coaches, record: Record) -> None:
        super().__init__(shell)
        session.check_coach_allowed(record.setup)
        self._session = session
        self._coaches = coaches
        self._record = record
        self._timeline = Timeline(record)
        self._review: Review | None = None
        self._share_done = 0.0
        self._move = 1
        self.on(views.BACK, shell.address.back)
        self.on_choice(views.INSPECT, self._inspect)
        self.on_choice(views.PRACTISE, self._practise)

    def view(self) -> View:
        if self._review is None:
            return view(views.thinking_screen, self._share_done)
        cells, played = (
            self._timeline.at(self._move - 1).cells,
            self._record.moves[self._move - 1 : self._move],
        )
        return view(views.review_screen, self._review, self._move, cells, played)

    def enter(self) -> None:
        self.shell.tasks.spawn(self._think())

    def _inspect(self, move: int) -> None:
        self._move = move

    def _practise(self, moves: int) -> None:
        self.shell.address.go(ToGame(self._session.practise(self._record, self._timeline.at(moves))))

    async def _think(self) -> None:
        try:
            await in_slices(share for share in self._timeline.load())
            coach = await self._coaches.coach_for(self._record.setup)
            verdict = await in_slices(review(coach, self._record), self._show_progress)
        except Twenty48Error as error:
            self.shell.refuse(error)
            return
        await yield_to_browser()  # Drawing it all is a slice's worth of work in itself.
        self._review = verdict

    def _show_progress(self, share: float) -> None:
        self._share_done = share
        self.shell.draw()
