"""The terminal itself, through curses: taking it over, painting it, reading its keys, giving it back."""

import curses
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from twenty48.errors import Twenty48Error
from twenty48.play.events import Command
from twenty48_console.letters import can_show, showable, width
from twenty48_console.terminal import keys
from twenty48_console.terminal.grid import Abilities
from twenty48_console.terminal.keys import Key
from twenty48_console.terminal.layout import lay_out, line_width
from twenty48_console.terminal.palette import Palette
from twenty48_console.terminal.repeats import RepeatFilter
from twenty48_console.terminal.scene import Scene

_IDLE_MILLISECONDS = 500
"""How long a wait for a key lasts before the game looks at signals and at other windows."""
_ESCAPE_MILLISECONDS = 50
_NAMED_KEYS: dict[int, Command | Key] = {
    curses.KEY_LEFT: Command.LEFT,
    curses.KEY_UP: Command.UP,
    curses.KEY_RIGHT: Command.RIGHT,
    curses.KEY_DOWN: Command.DOWN,
    curses.KEY_BACKSPACE: Command.UNDO,
    curses.KEY_ENTER: Key.YES,
}


class Screen:
    def __init__(self, window: "curses.window", encoding: str) -> None:
        self.shows_game = False
        self._window = window
        self._encoding = window.encoding = encoding
        self._palette = Palette()
        self._abilities = Abilities(self._palette.has_shades, has_unicode=can_show("┌▀←", encoding))
        self._repeats = RepeatFilter(self._read_key, time.monotonic)

    @property
    def is_gone(self) -> bool:
        """A terminal can close without a signal, and would then report errors for ever."""
        return not _is_terminal()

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

    def _read_key(self, milliseconds: int) -> Command | Key | None:
        typed = self._read(milliseconds)
        if typed == curses.KEY_RESIZE and sys.platform == "win32":
            curses.resize_term(0, 0)  # PDCurses takes up the new size only when asked.
        if isinstance(typed, int):
            return _NAMED_KEYS.get(typed)
        while keys.is_unfinished(typed):
            more = self._read(_ESCAPE_MILLISECONDS)
            if not more or isinstance(more, int):
                break
            typed += more
        return keys.meaning(typed)

    def _read(self, milliseconds: int) -> str | int:
        self._window.timeout(milliseconds)
        try:
            return self._window.get_wch()
        except curses.error:
            return ""


@contextmanager
def full_screen(encoding: str) -> Iterator[Screen]:
    if not _is_terminal() or not _can_move_cursor():
        # Translators: {command} is a command to type.
        raise Twenty48Error(
            "The game needs a full-screen terminal. Without one, use {command}.",
            command="twenty48 replay",
        )
    os.environ.setdefault("ESCDELAY", str(_ESCAPE_MILLISECONDS))
    window = curses.initscr()
    try:
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        with suppress(curses.error):  # Some terminals cannot hide the cursor.
            curses.curs_set(0)
        yield Screen(window, encoding)
    finally:
        with suppress(curses.error):  # A terminal that has gone cannot be restored.
            curses.endwin()


def _is_terminal() -> bool:
    return os.isatty(0) and os.isatty(1)


def _can_move_cursor() -> bool:
    if sys.platform == "win32":
        return True
    try:
        curses.setupterm()
    except curses.error:
        return False
    return curses.tigetstr("cup") is not None
