"""A game that the coach plays for show. It never touches the session."""

from twenty48.i18n.text import _
from twenty48.rules.game import Setup, is_over, start, trace
from twenty48.rules.rulesets import CLASSIC
from twenty48.wording import wording
from twenty48_web.ui import browser
from twenty48_web.ui.coach import coach_for
from twenty48_web.ui.page import Page
from twenty48_web.ui.playback import PlaybackScreen
from twenty48_web.ui.slices import in_slices
from twenty48_web.views.replay import watch_screen
from twenty48_web.views.tree import Tree

_SIZE = 4
_DEPTH = 2


class WatchScreen(PlaybackScreen):
    keys = frozenset({"menu", "toggle", "new_game"})

    def __init__(self, page: Page, value: str) -> None:
        super().__init__(page, value)
        self._deal()

    def tree(self) -> Tree:
        return watch_screen(
            self._setup, self.position, self._status, is_playing=self.is_playing, speed=self.speed
        )

    def enter(self) -> None:
        self.set_playing(True)

    async def advance(self) -> bool:
        coach = await coach_for(self._setup, self.page.config["weights"])
        advice = await in_slices(coach.advise(self.position.cells, _DEPTH))
        if advice.move and (motion := trace(self._setup, self.position, advice.move)):
            self.position = motion.position
            self.board.animate(motion)
            self._status = wording.hint_line(advice.move, advice.reason.name if advice.reason else None)
        has_ended = is_over(self._setup, self.position.cells)
        if has_ended:
            self._status = _(wording.NO_MORE_MOVES)
        browser.find("status").textContent = self._status
        return not has_ended

    def on_new_game(self, _value: str) -> None:
        self.set_playing(False)
        self._deal()
        self.draw()
        self.set_playing(True)

    def _deal(self) -> None:
        self._setup = Setup(CLASSIC, _SIZE, self.session.host.random())
        self.position = start(self._setup)
        self._status = _("The coach is thinking…")
