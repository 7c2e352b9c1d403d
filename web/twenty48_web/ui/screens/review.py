"""The coach's review of a game."""

from twenty48.coach.review import Review, review
from twenty48.errors import Twenty48Error
from twenty48.games.slots import PRACTICE
from twenty48.play.links import fragment_for
from twenty48.rules.timeline import Timeline
from twenty48_web.ui import browser
from twenty48_web.ui.coach import coach_for
from twenty48_web.ui.page import Page
from twenty48_web.ui.screen import Screen
from twenty48_web.ui.slices import breathe, in_slices
from twenty48_web.views import review as views
from twenty48_web.views.tree import Tree


class ReviewScreen(Screen):
    def __init__(self, page: Page, value: str) -> None:
        super().__init__(page, value)
        self._timeline = Timeline(page.records.record(value))
        self.session.check_coach_allowed(self._timeline.record.setup)
        self._review: Review | None = None
        self._move = 1

    def tree(self) -> Tree:
        if self._review is None:
            return views.thinking_screen()
        return views.review_screen(self._review, self._timeline, self._move)

    def enter(self) -> None:
        self.spawn(self._think())

    def draw(self) -> None:
        self.draw_afresh()

    def refresh(self) -> None:
        """Nothing here depends on the clock or on saves."""

    def on_back(self, _value: str) -> None:
        self.page.address.back()

    def on_inspect(self, move: str) -> None:
        if self._review:
            self._move = int(move)
            browser.draw(browser.find("graded"), views.graded_move(self._review, self._timeline, self._move))

    def on_practise(self, moves: str) -> None:
        self.session.practise(self._timeline.record, self._timeline.at(int(moves)))
        self.page.address.go(fragment_for(PRACTICE))

    async def _think(self) -> None:
        record = self._timeline.record
        try:
            await in_slices(0.0 for _share in self._timeline.load())
            coach = await coach_for(record.setup, self.page.config["weights"])
            self._review = await in_slices(review(coach, record))
        except Twenty48Error as error:
            self.page.refuse(error)
            return
        await breathe()  # Drawing it all is a slice's worth of work in itself.
        self.draw()
