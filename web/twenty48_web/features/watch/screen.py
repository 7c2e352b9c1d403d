"""A game that the coach plays for show, with a comment on its habits now and then."""

from twenty48.coach.features import chain, corner_row, steps_from_corner
from twenty48.coach.habits import SMALLEST_KEPT_LINK, Choice, Habit
from twenty48.coach.wording import kept_line
from twenty48.i18n.text import _
from twenty48.rules.board import Cells
from twenty48.rules.history import History
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import CLASSIC
from twenty48_web.components.board.layout import menu_tool, play_layout, play_top, tool
from twenty48_web.components.board.view import Hint, hint_marks, live_board
from twenty48_web.markup.actions import MENU, NEW_GAME, PLAY_OR_PAUSE, READ_BOARD, READ_ROW
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.board import Board
from twenty48_web.shell.playback import Pace, Playback, play_button, speed_button
from twenty48_web.shell.screen import Screen, Shell

_SIZE = 4
# At normal speed, so many moves take long enough to read a line.
_MOVES_PER_REMARK = 10


class Commentary:
    def __init__(self) -> None:
        self.line = ""
        self._named_at: dict[Habit, int] = {}
        """The number of the move at which each habit was last named."""

    def follow(self, before: Position, move: str, speed: int) -> None:
        number = before.moves + 1
        if self._named_at and number < max(self._named_at.values()) + _MOVES_PER_REMARK * speed:
            return
        choice = Choice(CLASSIC, _SIZE, before.cells)
        if kept := [habit for habit in choice.kept(move) if _shows(habit, choice.slid[move])]:
            longest_unsaid = min(kept, key=lambda habit: self._named_at.get(habit, 0))
            self._named_at[longest_unsaid] = number
            self.line = kept_line(longest_unsaid, number)


def _shows(habit: Habit, cells: Cells) -> bool:
    """Whether a viewer can see the habit. Even on a board of two tiles, one move keeps a habit best."""
    if steps_from_corner(_SIZE, cells) or len(chain(_SIZE, cells, SMALLEST_KEPT_LINK)) < 2:
        return False
    return habit is not Habit.ROW or all(cells[cell] for cell in corner_row(_SIZE, cells))


def watch_screen(setup: Setup, position: Position, hint: Hint, pace: Pace) -> Tree:
    return play_layout(
        ".watching",
        play_top(_("Coach"), _("No records"), setup.goal, position.score, None),
        live_board(position.cells, hint_marks(hint, setup.size), view_only=True),
        h("p.status", hint.line, id="status"),
        h("div.transport", play_button(pace), speed_button(pace)),
        h("div.tools", menu_tool(), tool(_("New game"), "restart", NEW_GAME)),
    )


class WatchScreen(Screen):
    """In play, the coach names a habit now and then. Paused, it gives a hint for the board on show."""

    keys = (MENU, PLAY_OR_PAUSE, NEW_GAME, READ_BOARD, READ_ROW)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._board = Board(self, lambda: self._history.position)
        self._playback = Playback(self, self._play_a_move)
        self._deal()
        self.on(PLAY_OR_PAUSE, self._play_or_pause)
        self.on(NEW_GAME, self._start_over)

    def view(self) -> View:
        history, pace = self._history, self._playback.pace
        is_loading = pace.is_playing and not history.can_undo
        line = _("The coach is thinking…") if is_loading else self._commentary.line
        hint = Hint(_("No more moves")) if history.is_over else self.shell.adviser.hint or Hint(line)
        return view(watch_screen, history.setup, history.position, hint, pace)

    def enter(self) -> None:
        self.shell.adviser.clear()
        self._playback.play()

    def _deal(self) -> None:
        self._history = History(Setup(CLASSIC, _SIZE, self.session.host.random()))
        self._commentary = Commentary()

    def _start_over(self) -> None:
        self._deal()
        self.enter()
        self._board.redraw()

    def _play_or_pause(self) -> None:
        if self._playback.pace.is_playing:
            self._playback.pause()
            self.shell.adviser.ask(self._history.setup, self._history.position.cells)
        else:
            self.enter()

    async def _play_a_move(self) -> bool:
        """If the coach cannot be downloaded, a toast says so and playback stops. "Play" tries again."""
        history, before = self._history, self._history.position
        if move := (await self.shell.adviser.advise(history.setup, before.cells)).move:
            self._board.show(history.move(move))
            self._commentary.follow(before, move, self._playback.pace.speed)
        return not history.is_over
