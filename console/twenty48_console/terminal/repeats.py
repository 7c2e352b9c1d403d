"""Makes a held undo key one undo.

A terminal reports no releases, so a hold is known by its rhythm: the key, a pause, and then a fast
stream. Fingers are slower than the stream, and a script's keys come all at once or without the pause.
"""

from collections import deque
from collections.abc import Callable

from twenty48.play.events import Command
from twenty48_console.terminal.keys import Key

_LEAST_PAUSE_SECONDS = 0.15
_MOST_PAUSE_SECONDS = 1.1
_REPEAT_MILLISECONDS = 110
"""Keyboards come set to repeat every 30 to 90."""
_REPEATS_AS_PROOF = 2
"""With the two keys around the pause, that is more presses than a game has undos."""
_RELEASE_MILLISECONDS = 200


class RepeatFilter:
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
