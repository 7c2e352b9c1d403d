"""A game that the coach plays for show."""

from twenty48.i18n.text import _
from twenty48.play.events import Command, Moved, Question
from twenty48.play.play import Play
from twenty48.wording.hints import hint_line
from twenty48_web.ui.screens.playback import Playback
from twenty48_web.ui.shell.coaches import Coaches
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.ui.shell.slices import in_slices
from twenty48_web.views.actions import MENU, NEW_GAME, PLAY_OR_PAUSE
from twenty48_web.views.playback import NEXT_SPEED
from twenty48_web.views.tree import View, view
from twenty48_web.views.watch import watch_screen


class WatchScreen(Screen):
    keys = (MENU, PLAY_OR_PAUSE, NEW_GAME)

    def __init__(self, shell: Shell, play: Play, coaches: Coaches) -> None:
        super().__init__(shell)
        self._play = play
        self._coaches = coaches
        self._playback = Playback(shell, self._play_a_move)
        self._line = _("The coach is thinking…")
        self.on(PLAY_OR_PAUSE, self._playback.play_or_pause)
        self.on(NEXT_SPEED, self._playback.next_speed)
        self.on(NEW_GAME, self._start_over)

    def view(self) -> View:
        game = self._play.game
        return view(
            watch_screen, game, _("No more moves") if game.is_over else self._line, self._playback.pace
        )

    def enter(self) -> None:
        self._playback.play()

    async def _play_a_move(self) -> bool:
        game = self._play.game
        coach = await self._coaches.coach_for(game.setup)
        advice = await in_slices(coach.advise(game.position.cells))
        for event in self._play.handle(Command(advice.move)) if advice.move else ():
            if isinstance(event, Moved):
                self.shell.display.board.animate(event.motion)
                self._line = hint_line(advice)
        return not self._play.game.is_over

    def _start_over(self) -> None:
        for event in self._play.handle(Command.NEW_GAME):
            if isinstance(event, Question):
                self._play.agree(event)  # The game is the coach's, so the player has nothing to lose.
        self.shell.display.board.jump(self._play.game.position)
        self._playback.play()
