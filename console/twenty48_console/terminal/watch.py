"""`twenty48 play --bot`: watching a bot's game, with pause and step. It touches no saves."""

import os
import time
from argparse import Namespace
from collections import deque
from contextlib import closing

from twenty48.bots.faults import Fault
from twenty48.bots.runner import Turn
from twenty48.i18n.text import _, number
from twenty48.play.events import Command
from twenty48.play.modes import Slot
from twenty48.play.wording import goal_title
from twenty48.rules.position import Setup, is_over, is_won, parse_board, start
from twenty48_console.arguments import UsageError
from twenty48_console.bench.child import Job
from twenty48_console.bench.worker import Worker, find_bot
from twenty48_console.signals import deferred_signals
from twenty48_console.terminal.keyboard import Key
from twenty48_console.terminal.scene import Labelled, Message, Scene, Tone
from twenty48_console.terminal.screen import full_screen, is_terminal

_SPEEDS = (1, 2, 5, 10, 30, 100, 1000)
"""In moves a second."""
_POLL_SECONDS = 0.02
_PRINTED_LINES = 3


def watch(slot: Slot, options: Namespace) -> None:
    setup = slot.setup or Setup(*parse_board(slot.name), int.from_bytes(os.urandom(3)))
    job = Job(
        options.bot, *find_bot(options.bot, setup.board), setup.board, options.move_time, is_watched=True
    )
    with deferred_signals() as stops:
        with full_screen() as screen, closing(Viewer(job, setup)) as viewer:
            while is_terminal() and not stops:
                screen.show(viewer.scene())
                key = screen.keys.next_key(0 if viewer.play_on() else round(1000 * _POLL_SECONDS))
                if key is Key.QUIT:
                    break
                viewer.press(key)
        if viewer.fault and not stops:
            raise UsageError(f"{job.name}: {viewer.fault.summary()}")


class Viewer:
    """The moves so far and the one on show. The bot is asked for a move only when that is due."""

    def __init__(self, job: Job, setup: Setup) -> None:
        self._title = f"{os.path.basename(job.name)} #{setup.seed}"
        self._said_on_loading: deque[str] = deque(maxlen=_PRINTED_LINES)
        self._worker = Worker(job, self._said_on_loading.append)
        self._worker.begin(setup.seed)
        self.fault: Fault | None = None
        self._setup = setup
        self._turns = [Turn("", start(setup), "", 0)]
        self._wanted = 0
        """The number of the move to show. It is one past the last while the bot thinks about it."""
        self._is_asked = True
        self._is_paused = False
        self._speed = _SPEEDS.index(5)
        self._shown_at = time.monotonic()

    def press(self, key: Command | Key | None) -> None:
        if key in (Key.PAUSE, Command.LEFT, Command.RIGHT):
            self._is_paused = not self._is_paused if key is Key.PAUSE else True
            self._wanted = max(self._shown + (key is Command.RIGHT) - (key is Command.LEFT), 0)
        elif key in (Command.UP, Command.DOWN):
            self._speed = min(max(self._speed + (1 if key is Command.UP else -1), 0), len(_SPEEDS) - 1)

    def play_on(self) -> bool:
        """Returns whether a new move is on show."""
        before = self._shown
        if not self._is_paused and time.monotonic() - self._shown_at >= 1 / _SPEEDS[self._speed]:
            self._wanted = before + 1
        is_ended = self.fault or is_over(self._setup, self._turns[-1].position.cells)
        if self._wanted >= len(self._turns) and not (self._is_asked or is_ended):
            self._is_asked = True
            self._worker.proceed()
        if self._is_asked and (answer := self._worker.answer(_POLL_SECONDS)):
            self._is_asked = False
            if isinstance(answer, Turn):
                self._turns.append(answer)
            elif isinstance(answer, Fault):
                self.fault = answer
        if self._shown != before:
            self._shown_at = time.monotonic()
        return self._shown != before

    def scene(self) -> Scene:
        _move, (cells, score, moves), printed, _seconds = self._turns[self._shown]
        figures = {_("Score"): score, _("Moves made"): moves, _("Speed"): _SPEEDS[self._speed]}
        keys = {
            _("Play") if self._is_paused else _("Pause"): "P",
            _("Step forward"): "→",
            _("Step back"): "←",
            _("Speed"): "↑↓",
            _("Close"): "Q",
        }
        said = (printed if moves else "".join(self._said_on_loading)).splitlines()[-_PRINTED_LINES:]
        messages = [Message(line.expandtabs(), Tone.QUIET) for line in said]
        if self.fault and moves == len(self._turns) - 1:
            messages += [
                Message(text, Tone.WARNING) for text in (self.fault.sentence, self.fault.message) if text
            ]
        elif is_over(self._setup, cells):
            ending = goal_title(self._setup.goal) if is_won(self._setup, cells) else _("No more moves")
            messages.append(Message(ending, Tone.STRONG))
        return Scene(
            self._title,
            cells,
            self._setup.size,
            [Labelled(label, number(value)) for label, value in figures.items()],
            [Labelled(*key) for key in keys.items()],
            messages,
            [],
        )

    def close(self) -> None:
        self._worker.close()

    @property
    def _shown(self) -> int:
        return min(self._wanted, len(self._turns) - 1)
