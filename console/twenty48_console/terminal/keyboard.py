"""Reading keys: what each means, and telling them from pasted text, the mouse and a held key's repeats."""

import codecs
import curses
import sys
from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from twenty48.play.events import Command

ESCAPE = "\x1b"


class Key(Enum):
    """What the terminal game answers to besides the game's commands."""

    QUIT = auto()
    YES = auto()
    NO = auto()
    REVIEW = auto()
    PAUSE = auto()


_LETTERS: dict[Command | Key, str] = {
    Command.LEFT: "ah",
    Command.UP: "wk",
    Command.RIGHT: "dl",
    Command.DOWN: "sj",
    Command.UNDO: "uz\b\x7f",
    Command.NEW_GAME: "r",
    Command.HINT: "?？؟",
    Key.QUIT: "q",
    Key.YES: "y\n\r",
    Key.NO: "n" + ESCAPE,
    Key.REVIEW: "v",
    Key.PAUSE: "p ",
}
_MEANINGS = {letter: meaning for meaning, letters in _LETTERS.items() for letter in letters}

# A terminal sends letters, not positions. These are what the same keys type in other scripts.
_LATIN = "wasdhjkluzrqynvp"
_RUSSIAN = "цфывролдгякйнтмз"
_UKRAINIAN = "цфівролдгякйнтмз"
_TO_LATIN = str.maketrans(_RUSSIAN + _UKRAINIAN, _LATIN * 2)

# Curses knows only the form that terminfo names, and terminals send both.
_ARROWS = {
    ESCAPE + opening + final: command
    for opening in "[O"
    for final, command in zip("ABCD", (Command.UP, Command.DOWN, Command.RIGHT, Command.LEFT), strict=True)
}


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
_COSTLY = (Command.NEW_GAME, Command.UNDO, Key.YES, Key.REVIEW)

_LEAST_PAUSE_SECONDS = 0.15
_MOST_PAUSE_SECONDS = 1.1
_REPEAT_MILLISECONDS = 110
"""Keyboards come set to repeat every 30 to 90."""
_REPEATS_AS_PROOF = 2
"""With the two keys around the pause, that is more presses than a game has undos."""
_RELEASE_MILLISECONDS = 200


def meaning(typed: str) -> Command | Key | None:
    """Of one letter, or of a whole escape sequence."""
    return _ARROWS.get(typed) or _MEANINGS.get(typed.lower().translate(_TO_LATIN))


def is_unfinished(typed: str) -> bool:
    """Whether more of an escape sequence may follow. Its last letter must not count as a key of its own."""
    if not typed.startswith(ESCAPE):
        return False
    # Some terminals send Alt as one more escape before the key's own sequence.
    rest = typed.lstrip(ESCAPE)
    if rest.startswith("[M"):  # An old terminal's report of the mouse: the button, the column and the row.
        return len(rest) < len("[Mbxy")
    return rest in ("", "[", "O", "[[") or (rest[0] in "[O" and " " <= rest[-1] < "@")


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
        if sys.platform == "win32" and typed == curses.KEY_RESIZE:
            curses.resize_term(0, 0)  # PDCurses takes up the new size only when asked.
        key = _NAMED_KEYS.get(typed) if isinstance(typed, int) else self._meant(self._whole(typed))
        return None if self._is_in_text and key in _COSTLY else key

    def _meant(self, typed: str) -> Command | Key | None:
        key = meaning(typed)
        if typed.endswith(_PASTE_BEGINS):
            self._skip_paste()
        elif typed == _CTRL_L:
            self._window.clearok(True)
        elif key in (None, Key.PAUSE) and typed and typed.isprintable():
            self._is_in_text = True
        return key

    def _whole(self, typed: str) -> str:
        while is_unfinished(typed):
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


class RepeatFilter:
    """Makes a held undo key one undo.

    A terminal reports no releases, so a hold is known by its rhythm: the key, a pause, and then a fast
    stream. Fingers are slower than the stream, and a script's keys come all at once or without the pause.
    """

    def __init__(self, read: Callable[[int], Command | Key | None], clock: Callable[[], float]) -> None:
        """`read` waits for a key for so many milliseconds at most."""
        self._read = read
        self._clock = clock
        self._read_ahead: deque[Command | Key] = deque()
        self._undo_came_at: float | None = None
        self._is_held = False

    def next_key(self, milliseconds: int) -> Command | Key | None:
        if self._read_ahead:
            return self._read_ahead.popleft()
        before = self._undo_came_at
        key = self._take(_RELEASE_MILLISECONDS if self._is_held else milliseconds)
        if key is not Command.UNDO:
            self._is_held = False
        elif not self._is_held and before is not None:
            follows_a_pause = _LEAST_PAUSE_SECONDS <= self._clock() - before <= _MOST_PAUSE_SECONDS
            self._is_held = follows_a_pause and self._stream_follows()
        if self._is_held:
            self._read_ahead.clear()
            return None
        return key

    def _stream_follows(self) -> bool:
        for _repeat in range(_REPEATS_AS_PROOF):
            # A key that is already waiting was sent together with the last one.
            waiting = self._take(0)
            key = waiting or self._take(_REPEAT_MILLISECONDS)
            if key:
                self._read_ahead.append(key)
            if waiting or key is not Command.UNDO:
                return False
        return True

    def _take(self, milliseconds: int) -> Command | Key | None:
        if key := self._read(milliseconds):
            self._undo_came_at = self._clock() if key is Command.UNDO else None
        return key
