"""Help on the game screen: the coach's hint, and the corner guard."""

from twenty48.coach.corner import CornerGuard
from twenty48.i18n.text import _
from twenty48.play.events import HintWanted
from twenty48.play.play import Play
from twenty48_web.components.hint import Hint
from twenty48_web.shell.screen import Shell


class Hints:
    def __init__(self, shell: Shell, play: Play) -> None:
        self._shell, self._adviser = shell, shell.adviser
        self._play = play
        self._guard = CornerGuard()
        self._warning: Hint | None = None

    @property
    def is_holding_back(self) -> bool:
        """Whether the corner guard's warning is on show."""
        return self._adviser.hint is not None and self._adviser.hint is self._warning

    def give(self, wanted: HintWanted) -> None:
        # The game is marked only when the answer comes, so that a coach that fails to load costs it nothing.
        self._adviser.ask(wanted.game.setup, wanted.game.position.cells, lambda: self._play.take_hint(wanted))

    def hold_back(self, move: str) -> bool:
        """Whether the corner guard refuses `move`. If so, the board leans and a line says why."""
        game = self._play.game
        if not self._guard.holds_back(game.setup, game.position.cells, move):
            return False
        self._shell.display.board.lean(move)
        tile = str(max(game.position.cells))
        line = _("That takes your {tile} out of its corner. Repeat the move if you mean it.", tile=tile)
        self._warning = Hint(line, self._adviser.hint.move if self._adviser.hint else None)
        self._adviser.say(self._warning)
        return True
