"""Running a bot in the sandbox, for one game or a whole test, and showing its games on the screen's board."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from twenty48.bots.faults import Fault
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48.lab.games import TEST_SEEDS, BotGame, setup_of
from twenty48.rules.position import Position, start
from twenty48.rules.recording import Recording
from twenty48_web.browser.lab import Lab
from twenty48_web.features.lab import view as views
from twenty48_web.markup.actions import PLAY_OR_PAUSE, TO_END
from twenty48_web.shell.board import Board
from twenty48_web.shell.playback import STEP, Playback
from twenty48_web.shell.screen import Screen

_DRAW_SECONDS = 0.1
_LONGEST_GAP_SECONDS = 1.0
"""A longer wait for the sandbox is a device that slept, which is not the bot's fault."""


class Results:
    """What the bot in the editor has played. It is kept for a player who comes back from a replay."""

    def __init__(self, earlier: "Results | None" = None) -> None:
        self.game: BotGame | None = None
        """The one on the board."""
        self.code = ""
        """What played it."""
        self.tested: list[BotGame] = []
        self.earlier: tuple[int, ...] = earlier.latest_scores if earlier else ()
        self.trouble: Fault | str | None = None

    @property
    def ends(self) -> tuple[Position, ...]:
        return tuple(game.last for game in self.tested)

    @property
    def latest_scores(self) -> tuple[int, ...]:
        """Those of the last test that was played to its end."""
        return tuple(end.score for end in self.ends) if len(self.tested) == len(TEST_SEEDS) else self.earlier


class Runs:
    def __init__(self, screen: Screen, lab: Lab, results: Results) -> None:
        self.results = results
        self._shell = screen.shell
        self._lab = lab
        self._board = Board(screen, self._position)
        self._playback = Playback(screen, self._show_next_move, speed=4)  # A game has hundreds of moves.
        self._task: asyncio.Task[None] | None = None
        self._test: asyncio.Task[None] | None = None
        self._keeps_up = False
        """Whether the board shows each position as soon as the bot reaches it."""
        screen.on(views.STOP, self.stop)
        screen.on(PLAY_OR_PAUSE, self._play_or_pause)
        screen.on(TO_END, self._skip)
        screen.on_choice(STEP, self._step)
        screen.on_choice(views.WATCH, self._watch)

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def is_testing(self) -> bool:
        return self.is_running and self._task is self._test

    def model(self) -> views.Playing:
        game, position, pace = self.results.game, self._position(), self._playback.pace
        if game is None:
            return views.Playing(position, 0, None, pace, False, False, "", False)
        moves, output = game.last.moves, game.output(position.moves)
        is_waiting = self.is_running and not moves
        seed = game.history.setup.seed
        return views.Playing(position, moves, seed, pace, is_waiting, self.is_running, output, game.is_cut)

    def recording(self) -> Recording:
        history = (self.results.game or BotGame(0)).history
        return Recording(history.setup, history.moves)

    def run(self, code: str) -> None:
        """Changed code gets the same tiles again, so that only the bot differs. The same code moves on."""
        game = self.results.game
        seed = game.history.setup.seed + (code == self.results.code and not game.fault) if game else 0
        self._start(self._play(code, self._put_on_board(BotGame(seed))), code)
        self._reveal(".lab-stage")

    def test(self, code: str, on_game: Callable[[], None]) -> None:
        async def play_all() -> None:
            for seed in TEST_SEEDS:
                game = BotGame(seed)
                if not await self._play(code, self._put_on_board(game) if self._keeps_up else game):
                    return
                self.results.tested.append(game)
                on_game()

        self.results.earlier, self.results.tested = self.results.latest_scores, []
        self._start(play_all(), code)
        self._test, self._keeps_up = self._task, True
        self._reveal(".lab-results")

    def stop(self) -> None:
        self._playback.pause()
        self._keeps_up = False
        if self._task and self._task.cancel():
            self._lab.stop()
        self._task = None

    def clear(self) -> None:
        """Makes room for another bot."""
        self.stop()
        self.results = Results(self.results)
        self._board.show()

    def _start(self, work: Coroutine[Any, Any, object], code: str) -> None:
        async def reporting() -> None:
            try:
                await work
            except Twenty48Error as error:
                self._fail(explain(error))

        self.stop()
        self.results.code, self.results.trouble = code, None
        self._lab.mark(0)
        self._task = self._shell.tasks.spawn(reporting())

    async def _play(self, code: str, game: BotGame) -> bool:
        """Returns whether the bot played the game to its end."""
        if not await self._lab.begin(code, game.history.setup.seed):
            raise Twenty48Error("This browser cannot run bots safely. Try a newer one.")
        asked_at = drawn_at = time.monotonic()
        while not game.is_done:
            had_moves, events, now = game.last.moves, await self._lab.take(), time.monotonic()
            game.take(events, min(now - asked_at, _LONGEST_GAP_SECONDS))
            asked_at = now
            if game is self.results.game and game.last.moves and not (had_moves or self._keeps_up):
                self._playback.play()
            if game.is_done or now - drawn_at > _DRAW_SECONDS:
                drawn_at = now
                self._catch_up(game)
        if game.fault:
            self._lab.stop()
            game.history.position = game.last
            self._put_on_board(game)
            self._fail(game.fault)
        return not game.fault

    def _catch_up(self, game: BotGame) -> None:
        if self._keeps_up and game is self.results.game:
            game.history.position = game.last
            self._board.show()
        self._shell.draw()

    def _fail(self, trouble: Fault | str) -> None:
        self._playback.pause()
        self.results.trouble = trouble
        self._lab.mark(trouble.line if isinstance(trouble, Fault) else 0)
        self._reveal(".lab-stage")

    def _reveal(self, selector: str) -> None:
        self._shell.draw()
        self._lab.reveal(selector)

    def _put_on_board(self, game: BotGame) -> BotGame:
        self.results.game = game
        self._board.show()
        return game

    def _position(self) -> Position:
        return self.results.game.history.position if self.results.game else start(setup_of(0))

    async def _show_next_move(self) -> bool:
        game = self.results.game
        if game and (motion := game.history.redo()):
            self._board.show(motion)
        return game is not None and (game.history.can_redo or (self.is_running and not game.is_done))

    def _play_or_pause(self) -> None:
        self._keeps_up = False
        if game := self.results.game:
            if not (game.history.can_redo or self.is_running):
                game.history.seek(0)
                self._board.show()
            self._playback.play_or_pause()

    def _step(self, moves: int) -> None:
        self._playback.pause()
        self._keeps_up = False
        if game := self.results.game:
            motion = game.history.redo() if moves > 0 else None
            if moves < 0:
                game.history.undo()
            self._board.show(motion)
            self._board.read()

    def _skip(self) -> None:
        self._playback.pause()
        self._keeps_up = True
        if game := self.results.game:
            self._catch_up(game)
            self._board.read()

    def _watch(self, seed: int) -> None:
        """A test that is under way goes on out of sight."""
        self._keeps_up = False
        self.results.tested[seed].history.seek(0)
        self._put_on_board(self.results.tested[seed])
        self._playback.play()
        self._reveal(".lab-stage")
