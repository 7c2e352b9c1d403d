"""Taking the terminal over for the game, and giving it back as it was."""

import curses
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from twenty48.errors import Twenty48Error
from twenty48_console.terminal.keyboard import ESCAPE_MILLISECONDS

_STAND_INS = ("xterm-256color", "xterm")
_MARK_PASTES, _STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
_INPUT, _OUTPUT = 0, 1


@contextmanager
def whole_terminal() -> Iterator["curses.window"]:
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
            yield window
    finally:
        with suppress(curses.error):  # A terminal that has gone cannot be restored.
            curses.endwin()


def is_terminal() -> bool:
    return os.isatty(_INPUT) and os.isatty(_OUTPUT)


def _can_move_cursor() -> bool:
    """A terminal that the system has never heard of, as is common over SSH, is a newer kind of xterm."""
    if sys.platform == "win32":
        return True
    own = os.environ.get("TERM", "")
    for kind in (own, *_STAND_INS) if own else ():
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
