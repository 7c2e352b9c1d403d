"""The terminal itself, through curses: taking it over, painting a scene on it, and its colours."""

import curses
import locale
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from twenty48.errors import Twenty48Error
from twenty48_console.terminal.keyboard import ESCAPE_MILLISECONDS, Keyboard, RepeatFilter
from twenty48_console.terminal.layout import Capabilities, Face, Rim, Style, lay_out, line_width
from twenty48_console.terminal.scene import Scene, Tone
from twenty48_console.text import can_show, showable, width

_SIGNS_IN_ASCII = str.maketrans("←↑↓→×·★☆", "<^v>x.*-")
_FALLBACK_TERMS = ("xterm-256color", "xterm")
_MARK_PASTES, _STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
_INPUT, _OUTPUT = 0, 1
# Numbers in xterm's table of 256. Neighbouring tiles differ in lightness as well as in hue.
DARK_INK, LIGHT_INK = 16, 231
SHADES = (
    (DARK_INK, 230),  # 2
    (DARK_INK, 222),
    (DARK_INK, 208),
    (LIGHT_INK, 160),  # 16
    (DARK_INK, 211),
    (LIGHT_INK, 126),
    (DARK_INK, 183),  # 128
    (LIGHT_INK, 62),
    (DARK_INK, 117),
    (LIGHT_INK, 25),  # 1024
    (DARK_INK, 220),
    (LIGHT_INK, 29),
    (DARK_INK, 120),  # 8192
    (LIGHT_INK, 94),
    (DARK_INK, 44),
    (LIGHT_INK, 55),  # 65536
    (DARK_INK, 190),
    (220, 16),  # Every larger tile.
)
"""Ink and ground of each tile from 2 up."""
_BOARD = 235
_EMPTY_CELL = (241, 238)
_BASIC = (
    (curses.COLOR_BLACK, curses.COLOR_WHITE),
    (curses.COLOR_BLACK, curses.COLOR_YELLOW),
    (curses.COLOR_WHITE, curses.COLOR_RED),
    (curses.COLOR_BLACK, curses.COLOR_GREEN),
    (curses.COLOR_WHITE, curses.COLOR_MAGENTA),
    (curses.COLOR_BLACK, curses.COLOR_CYAN),
    (curses.COLOR_WHITE, curses.COLOR_BLUE),
)
# Mid-tones, since the terminal's own background may be light or dark.
_SHADED_TEXT = {Tone.CHEER: 172, Tone.WARNING: 167}
_BASIC_TEXT = {Tone.CHEER: curses.COLOR_GREEN, Tone.WARNING: curses.COLOR_RED}
_TERMINALS_OWN = -1


class Screen:
    def __init__(self, window: "curses.window") -> None:
        self.shows_game = False
        self._window = window
        encoding = window.encoding = terminal_encoding()
        self._palette = Palette()
        self._capabilities = Capabilities(self._palette.has_shades, has_unicode=can_show("┌▀←", encoding))
        self.keys = RepeatFilter(Keyboard(window, encoding).read_key, time.monotonic)

    def show(self, scene: Scene) -> None:
        rows, columns = self._window.getmaxyx()
        lines, self.shows_game = lay_out(scene, columns, rows, self._capabilities)
        self._window.erase()
        for row, line in enumerate(lines):
            column = max(columns - line_width(line), 0) // 2
            for text, style in line:
                shown = text if self._capabilities.has_unicode else text.translate(_SIGNS_IN_ASCII)
                attribute = self._palette.attribute(style)
                # Curses draws in the window's last cell, but calls it an error.
                with suppress(curses.error):
                    self._window.addstr(row, column, showable(shown, self._window.encoding), attribute)
                column += width(text)
        with suppress(curses.error):
            self._window.refresh()


@contextmanager
def full_screen() -> Iterator[Screen]:
    """Take the terminal over, and give it back as it was."""
    if not is_terminal() or not _can_move_cursor():
        # Translators: {command} is a command to type.
        raise Twenty48Error(
            "The game needs a full-screen terminal. Without one, use {command}.",
            command="twenty48 replay",
        )
    os.environ.setdefault("ESCDELAY", str(ESCAPE_MILLISECONDS))
    window = curses.initscr()
    try:
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        with suppress(curses.error):  # Some terminals cannot hide the cursor.
            curses.curs_set(0)
        # Unless a program asks for the mouse, many terminals send the wheel as arrow keys.
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)
        with _guarded_input():
            yield Screen(window)
    finally:
        with suppress(curses.error):  # A terminal that has gone cannot be restored.
            curses.endwin()


def terminal_encoding() -> str:
    return "utf-8" if sys.platform == "win32" else locale.getencoding()


def is_terminal() -> bool:
    """Ask often: a terminal can close without a signal, and would then report errors for ever."""
    return os.isatty(_INPUT) and os.isatty(_OUTPUT)


def _can_move_cursor() -> bool:
    """A terminal that the system has never heard of, as is common over SSH, is a newer kind of xterm."""
    if sys.platform == "win32":
        return True
    own = os.environ.get("TERM", "")
    for kind in (own, *_FALLBACK_TERMS) if own else ():
        with suppress(curses.error):
            curses.setupterm(kind)
            os.environ["TERM"] = kind
            return curses.tigetstr("cup") is not None
    return False


@contextmanager
def _guarded_input() -> Iterator[None]:
    """Pastes come marked, and Ctrl+S, a slip away from S, does not freeze the screen."""
    if sys.platform == "win32":
        yield
        return
    import termios

    modes = termios.tcgetattr(_INPUT)
    modes[0] &= ~termios.IXON
    termios.tcsetattr(_INPUT, termios.TCSANOW, modes)
    curses.def_prog_mode()
    _send(_MARK_PASTES)
    # After Ctrl+Z, the shell has switched the marks off.
    signal.signal(signal.SIGCONT, lambda _number, _frame: _send(_MARK_PASTES))
    try:
        yield
    finally:
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        _send(_STOP_MARKING_PASTES)


def _send(sequence: bytes) -> None:
    with suppress(OSError):
        os.write(_OUTPUT, sequence)


class Palette:
    def __init__(self) -> None:
        self._colours = 0
        self._pairs: dict[tuple[int, int], int] = {}
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            with suppress(curses.error):
                curses.start_color()
                curses.use_default_colors()
                self._colours = curses.COLORS
        # A direct-colour terminal has more, and reads a colour's number as red, green and blue.
        self.has_shades = 256 <= self._colours < 2**24

    def attribute(self, style: Style) -> int:
        if isinstance(style, Face):
            return self._face(style.tile)
        if isinstance(style, Rim):
            return self._pair(_shade(style.tile)[1], _BOARD)
        if style is Tone.BOARD and self.has_shades:
            return self._pair(_BOARD, _BOARD)
        if style in (Tone.CHEER, Tone.WARNING):
            ink = (_SHADED_TEXT if self.has_shades else _BASIC_TEXT)[style]
            return self._pair(ink, _TERMINALS_OWN) | curses.A_BOLD
        return {Tone.PLAIN: curses.A_NORMAL, Tone.STRONG: curses.A_BOLD}.get(style, curses.A_DIM)

    def _face(self, tile: int) -> int:
        if self.has_shades:
            return self._pair(*_shade(tile)) | curses.A_BOLD
        if tile and self._colours:
            # No bold: many terminals show bold black as grey.
            return self._pair(*_BASIC[_rank(tile) % len(_BASIC)])
        return curses.A_BOLD if tile else curses.A_DIM

    def _pair(self, ink: int, ground: int) -> int:
        if not self._colours:
            return curses.A_NORMAL
        if (ink, ground) not in self._pairs:
            self._pairs[ink, ground] = len(self._pairs) + 1
            curses.init_pair(len(self._pairs), ink, ground)
        return curses.color_pair(self._pairs[ink, ground])


def _shade(tile: int) -> tuple[int, int]:
    return SHADES[min(_rank(tile), len(SHADES) - 1)] if tile else _EMPTY_CELL


def _rank(tile: int) -> int:
    """0 for a 2, 1 for a 4, and so on."""
    return tile.bit_length() - 2
