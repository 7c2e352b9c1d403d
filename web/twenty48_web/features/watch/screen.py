"""A game that the coach plays for show, with a comment on its habits now and then."""

from twenty48.coach.advice import Advice
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.wording import hint_line, kept_line
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import N_, _
from twenty48.play.events import Command, Moved, Question
from twenty48.play.game import Game
from twenty48.play.play import Play
from twenty48.rules.position import Position, Setup
from twenty48_web.components.board.layout import menu_tool, play_layout, play_top, tool
from twenty48_web.components.board.view import live_board
from twenty48_web.components.hint import Hint, hint_marks
from twenty48_web.components.waiting import TRY_AGAIN, failure_screen
from twenty48_web.markup.actions import MENU, NEW_GAME, PLAY_OR_PAUSE
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.playback import NEXT_SPEED, Pace, Playback, play_button, speed_button
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.tasks import in_slices

# At normal speed, so many moves take long enough to read a line.
_MOVES_PER_REMARK = 10


class Commentary:
    def __init__(self) -> None:
        self._named_at: dict[Habit, int] = {}
        """The number of the move at which each habit was last named."""

    @property
    def line(self) -> str:
        latest = max(self._named_at, key=self._named_at.__getitem__, default=None)
        return kept_line(latest, self._named_at[latest]) if latest else ""

    def follow(self, setup: Setup, before: Position, move: str, speed: int) -> None:
        number = before.moves + 1
        if self._named_at and number < max(self._named_at.values()) + _MOVES_PER_REMARK * speed:
            return
        if kept := Choice(setup.rules, setup.size, before.cells).kept(move):
            longest_unsaid = min(kept, key=lambda habit: self._named_at.get(habit, 0))
            self._named_at[longest_unsaid] = number


TITLE = N_("Coach")


def watch_screen(game: Game, hint: Hint, pace: Pace) -> Tree:
    return play_layout(
        ".watching",
        play_top(_(TITLE), _("No records"), game.setup.goal, game.position.score, None),
        live_board(game.position.cells, hint_marks(hint, game.setup.size), view_only=True),
        h("p.status", hint.line, id="status"),
        h("div.transport", play_button(pace), speed_button(pace)),
        h("div.tools", menu_tool(), tool(_("New game"), "restart", NEW_GAME)),
    )


class WatchScreen(Screen):
    """In play, the coach names a habit now and then. Paused, it gives a hint for the board on show."""

    keys = (MENU, PLAY_OR_PAUSE, NEW_GAME)

    def __init__(self, shell: Shell, play: Play, coaches: Coaches) -> None:
        super().__init__(shell)
        self._play = play
        self._coaches = coaches
        self._playback = Playback(shell, self._play_a_move)
        self._commentary = Commentary()
        self._paused_hint: Hint | None = None
        self._trouble: Twenty48Error | None = None
        self.on(PLAY_OR_PAUSE, self._play_or_pause)
        self.on(NEXT_SPEED, self._playback.next_speed)
        self.on(NEW_GAME, self._start_over)
        self.on(TRY_AGAIN, self.enter)

    def view(self) -> View:
        if self._trouble:
            return view(failure_screen, TITLE, self._trouble)
        return view(watch_screen, self._play.game, self._hint(), self._playback.pace)

    def enter(self) -> None:
        self._trouble = self._paused_hint = None
        self._playback.play()

    def _hint(self) -> Hint:
        if self._play.game.is_over:
            return Hint(_("No more moves"))
        line = self._commentary.line if self._play.game.is_begun else _("The coach is thinking…")
        return self._paused_hint or Hint(line)

    def _play_or_pause(self) -> None:
        if self._playback.pace.is_playing:
            self._playback.pause()
            self.shell.tasks.spawn(self._give_hint())
        else:
            self.enter()

    async def _give_hint(self) -> None:
        position = self._play.game.position
        advice = await self._advise()
        if advice.move and self._play.game.position == position and not self._playback.pace.is_playing:
            self._paused_hint = Hint(hint_line(advice), advice.move)
            self.shell.toasts.speak(self._paused_hint.line)

    async def _play_a_move(self) -> bool:
        setup, position = self._play.game.setup, self._play.game.position
        move = (await self._advise()).move
        if move is None:
            return False
        for event in self._play.handle(Command(move)):
            if isinstance(event, Moved):
                self.shell.display.board.animate(event.motion)
        self._commentary.follow(setup, position, move, self._playback.pace.speed)
        return not self._play.game.is_over

    async def _advise(self) -> Advice:
        """It has no move if the coach cannot be loaded."""
        game = self._play.game
        try:
            coach = await self._coaches.coach_for(game.setup)
        except Twenty48Error as error:
            self._trouble = error
            return Advice(None, {})
        return await in_slices(coach.advise(game.position.cells))

    def _start_over(self) -> None:
        for event in self._play.handle(Command.NEW_GAME):
            if isinstance(event, Question):
                self._play.agree(event)  # The game is the coach's, so the player has nothing to lose.
        self._commentary = Commentary()
        self.enter()
        self.shell.draw()  # A message may have stood in the board's place.
        self.shell.display.board.jump(self._play.game.position)
