"""Help on the game screen: the coach's hint, and the corner guard."""

import asyncio

from twenty48.coach.corner import CornerGuard
from twenty48.coach.wording import hint_line
from twenty48.i18n.text import _
from twenty48.play.events import HintWanted
from twenty48.play.play import Play
from twenty48_web.components.hint import Hint
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.screen import Shell
from twenty48_web.shell.tasks import in_slices


class Hints:
    def __init__(self, shell: Shell, play: Play, coaches: Coaches) -> None:
        self._shell = shell
        self._play = play
        self._coaches = coaches
        self._guard = CornerGuard()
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

    def hold_back(self, move: str) -> bool:
        """Whether the corner guard refuses `move`. If so, the board leans and a line says why."""
        game = self._play.game
        if not self._guard.holds_back(game.setup, game.position.cells, move):
            return False
        arrow = self._hint.move if self._hint else None
        self.stop()
        self._shell.display.board.lean(move)
        tile = str(max(game.position.cells))
        line = _("That takes your {tile} out of its corner. Repeat the move if you mean it.", tile=tile)
        self._show(Hint(line, arrow))
        return True

    async def _advise(self, wanted: HintWanted) -> None:
        coach = await self._coaches.coach_for(wanted.game.setup)
        advice = await in_slices(coach.advise(wanted.game.position.cells))
        # The game is marked only now, so that a coach that failed to load costs it nothing.
        if advice.move and self._play.take_hint(wanted):
            self._show(Hint(hint_line(advice), advice.move))

    def _show(self, hint: Hint) -> None:
        self._hint = hint
        self._shell.toasts.speak(hint.line)
