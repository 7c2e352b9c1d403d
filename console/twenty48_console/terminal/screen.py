"""The terminal's screen, painted through curses."""

import curses
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from twenty48.play.events import Command
from twenty48_console.letters import can_show, showable, width
from twenty48_console.terminal.grid import Abilities
from twenty48_console.terminal.keyboard import Keyboard
from twenty48_console.terminal.keys import Key
from twenty48_console.terminal.layout import lay_out, line_width
from twenty48_console.terminal.palette import Palette
from twenty48_console.terminal.repeats import RepeatFilter
from twenty48_console.terminal.scene import Scene
from twenty48_console.terminal.takeover import is_terminal, whole_terminal

_IDLE_MILLISECONDS = 500
"""How long a wait for a key lasts before the game looks at signals and at other windows."""


class Screen:
    def __init__(self, window: "curses.window", encoding: str) -> None:
        self.shows_game = False
        self._window = window
        self._encoding = window.encoding = encoding
        self._palette = Palette()
        self._abilities = Abilities(self._palette.has_shades, has_unicode=can_show("┌▀←", encoding))
        self._repeats = RepeatFilter(Keyboard(window, encoding).read_key, time.monotonic)

    @property
    def is_gone(self) -> bool:
        """A terminal can close without a signal, and would then report errors for ever."""
        return not is_terminal()

    def show(self, scene: Scene) -> None:
        rows, columns = self._window.getmaxyx()
        lines, self.shows_game = lay_out(scene, columns, rows, self._abilities)
        self._window.erase()
        for row, line in enumerate(lines):
            column = max(columns - line_width(line), 0) // 2
            for text, style in line:
                attribute = self._palette.attribute(style)
                # Curses draws in the window's last cell, but calls it an error.
                with suppress(curses.error):
                    self._window.addstr(row, column, showable(text, self._encoding), attribute)
                column += width(text)
        with suppress(curses.error):
            self._window.refresh()

    def next_key(self) -> Command | Key | None:
        """None after a resize, a signal, a key with no meaning, or a short while with no key."""
        return self._repeats.next_key(_IDLE_MILLISECONDS)


@contextmanager
def full_screen(encoding: str) -> Iterator[Screen]:
    with whole_terminal() as window:
        yield Screen(window, encoding)
