"""The coach's hint on the game screen."""

import asyncio

from twenty48.i18n.text import _
from twenty48.play.events import HintWanted
from twenty48.play.play import Play
from twenty48.wording.hints import hint_line
from twenty48_web.ui.shell.coaches import Coaches
from twenty48_web.ui.shell.screen import Shell
from twenty48_web.ui.shell.slices import in_slices
from twenty48_web.views.hint import Hint, hint_aloud


class Hints:
    def __init__(self, shell: Shell, play: Play, coaches: Coaches) -> None:
        self._shell = shell
        self._play = play
        self._coaches = coaches
        self._hint: Hint | None = None
        self._thinking: asyncio.Task[None] | None = None

    @property
    def shown(self) -> Hint | None:
        is_thinking = self._thinking is not None and not self._thinking.done()
        return Hint(_("The coach is thinking…")) if is_thinking else self._hint

    def prepare(self) -> None:
        """The coach loads while the player reads the question."""
        self._coaches.begin_loading(self._play.game.setup)

    def give(self, wanted: HintWanted) -> None:
        self.stop()
        self._thinking = self._shell.tasks.spawn(self._advise(wanted))

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._hint = None

    async def _advise(self, wanted: HintWanted) -> None:
        coach = await self._coaches.coach_for(wanted.game.setup)
        advice = await in_slices(coach.advise(wanted.game.position.cells))
        # The game is marked only now, so that a coach that failed to load costs it nothing.
        if advice.move and self._play.take_hint(wanted):
            ranked = tuple(sorted(advice.ratings.items(), key=lambda rated: -rated[1]))
            self._hint = Hint(hint_line(advice), ranked)
            self._shell.notices.speak(hint_aloud(self._hint))
