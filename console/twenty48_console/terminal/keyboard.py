"""Reading the terminal's keys, and telling them from what else it sends: pasted text and the mouse."""

import codecs
import curses
import sys

from twenty48.play.events import Command
from twenty48_console.terminal import keys
from twenty48_console.terminal.keys import Key

ESCAPE_MILLISECONDS = 50
"""How long the rest of an escape sequence may take to come."""
_PASTE_MILLISECONDS = 1000
"""A paste that falls silent for this long is over, even if its closing mark was lost."""
_PASTE_BEGINS, _PASTE_ENDS = "\x1b[200~", "\x1b[201~"
_CTRL_L = "\x0c"
_LAST_BYTE = 255

_NAMED_KEYS: dict[int, Command | Key] = {
    curses.KEY_LEFT: Command.LEFT,
    curses.KEY_UP: Command.UP,
    curses.KEY_RIGHT: Command.RIGHT,
    curses.KEY_DOWN: Command.DOWN,
    curses.KEY_BACKSPACE: Command.UNDO,
    curses.KEY_ENTER: Key.YES,
    # In VS Code on Windows, the arrows come as those of the number pad.
    450: Command.UP,
    452: Command.LEFT,
    454: Command.RIGHT,
    456: Command.DOWN,
}
_COSTLY = (Command.NEW_GAME, Command.UNDO, Key.YES)


class Keyboard:
    def __init__(self, window: "curses.window", encoding: str) -> None:
        self._window = window
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._is_in_text = False
        """An unmarked paste shows itself by a letter with no meaning that has more right behind it."""

    def read_key(self, milliseconds: int) -> Command | Key | None:
        """None after a resize, a signal, a paste, a key with no meaning, or that long with no key."""
        typed = self._read(0) if self._is_in_text else ""
        if not typed:
            self._is_in_text = False
            typed = self._read(milliseconds)
        key = self._named(typed) if isinstance(typed, int) else self._meant(self._whole(typed))
        return None if self._is_in_text and key in _COSTLY else key

    def _named(self, code: int) -> Command | Key | None:
        if code == curses.KEY_RESIZE and sys.platform == "win32":
            curses.resize_term(0, 0)  # PDCurses takes up the new size only when asked.
        return _NAMED_KEYS.get(code)

    def _meant(self, typed: str) -> Command | Key | None:
        key = keys.meaning(typed)
        if typed.endswith(_PASTE_BEGINS):
            self._skip_paste()
        elif typed == _CTRL_L:
            self._window.clearok(True)
        elif key is None and typed and typed.isprintable():
            self._is_in_text = True
        return key

    def _whole(self, typed: str) -> str:
        while keys.is_unfinished(typed):
            more = self._read(ESCAPE_MILLISECONDS)
            if not more or isinstance(more, int):
                break
            typed += more
        return typed

    def _skip_paste(self) -> None:
        latest = ""
        while latest != _PASTE_ENDS and (typed := self._read(_PASTE_MILLISECONDS)):
            latest = f"{latest}{typed}"[-len(_PASTE_ENDS) :]

    def _read(self, milliseconds: int) -> str | int:
        """A letter, the code of a named key, or "" if nothing came."""
        self._window.timeout(milliseconds)
        if sys.platform == "win32":
            try:
                return self._window.get_wch()
            except curses.error:
                return ""
        # Some macOS builds of Python have no get_wch, so letters are put together from their bytes.
        while 0 <= (code := self._window.getch()) <= _LAST_BYTE:
            if letter := self._decoder.decode(bytes([code])):
                return letter
        return code if code > _LAST_BYTE else ""
