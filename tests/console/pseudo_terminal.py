"""Runs a command in a real pseudo-terminal, and reads its screen through a terminal emulator."""

import os
import re
import select
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pyte
import pytest

from twenty48.rules.position import Position

termios = pytest.importorskip("termios", reason="This platform has no pseudo-terminals.")

PATIENCE_SECONDS = 60
"""Only a failing test waits this long."""
_WASD = str.maketrans("ULDR", "wasd")
_CELL = r"\d+|[·.]"


class _Screen(pyte.Screen):
    """Adds three controls that xterm has, curses uses and pyte lacks."""

    _last_letter = ""

    def draw(self, data: str) -> None:
        self._last_letter = data[-1]
        super().draw(data)

    def repeat(self, count: int) -> None:
        self.draw(self._last_letter * count)

    def scroll_up(self, count: int) -> None:
        self._scroll(self.index, self.margins.bottom if self.margins else self.lines - 1, count)

    def scroll_down(self, count: int) -> None:
        self._scroll(self.reverse_index, self.margins.top if self.margins else 0, count)

    def _scroll(self, step: Callable[[], None], edge: int, count: int) -> None:
        row, self.cursor.y = self.cursor.y, edge
        for _line in range(count or 1):
            step()
        self.cursor.y = row


class _Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        folder: Path,
        window: tuple[int, int] = (80, 24),
        *,
        is_controlling: bool = True,
    ) -> None:
        """A terminal that is not the process's controlling one sends it no signals."""
        self.screen = _Screen(*window)
        self.output = b""
        self._stream = _Stream(self.screen)
        self._ours, theirs = os.openpty()
        self._is_open = True
        termios.tcsetwinsize(self._ours, window[::-1])
        self._modes_before = termios.tcgetattr(self._ours)
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
            cwd=folder,
            preexec_fn=(lambda: os.login_tty(0)) if is_controlling else os.setsid,
        )
        os.close(theirs)
        os.set_blocking(self._ours, False)

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    @property
    def words(self) -> str:
        """The screen as one line, so that a wrapped sentence can be found."""
        return " ".join(self.text.split())

    @property
    def is_restored(self) -> bool:
        return termios.tcgetattr(self._ours) == self._modes_before and not self.screen.cursor.hidden

    def cells(self, size: int) -> tuple[int, ...]:
        row = re.compile(r"[ │|]+" + rf"({_CELL})[ │|]+" * size)
        rows = filter(None, map(row.match, self.screen.display))
        return tuple(int(cell) if cell.isdigit() else 0 for found in rows for cell in found.groups())

    def figure(self, label: str) -> int | None:
        found = re.search(rf"{label} +(\d[\d,]*)", self.text)
        return int(found[1].replace(",", "")) if found else None

    def place_of(self, letter: str) -> tuple[int, int]:
        """The row and column where a letter first shows."""
        rows = range(self.screen.lines)
        columns = range(self.screen.columns)
        return next((y, x) for y in rows for x in columns if self.screen.buffer[y][x].data == letter)

    def type(self, keys: str) -> None:
        unsent = keys.encode()
        while unsent:
            readable, writable, _ = select.select([self._ours], [self._ours], [], PATIENCE_SECONDS)
            assert readable or writable, f"The game takes no keys:\n{self.text}"
            if writable:
                unsent = unsent[os.write(self._ours, unsent) :]
            else:
                assert self._read(0), f"The game has ended:\n{self.text}"

    def move(self, moves: str) -> None:
        self.type(moves.translate(_WASD))

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._ours, (rows, columns))

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self._read(deadline - time.monotonic()), f"It never came. The screen is:\n{self.text}"

    def wait_for(self, *phrases: str) -> None:
        self.wait_until(lambda: all(phrase in self.words for phrase in phrases))

    def wait_for_position(self, position: Position) -> None:
        size = round(len(position.cells) ** 0.5)
        self.wait_until(lambda: (self.cells(size), self.figure("Score")) == position[:2])

    def wait_for_exit(self) -> int:
        while self._is_open and self._read(PATIENCE_SECONDS):
            pass
        return self.process.wait(PATIENCE_SECONDS)

    def quit(self) -> None:
        self.type("q")
        assert self.wait_for_exit() == 0, self.text

    def hang_up(self) -> None:
        if self._is_open:
            self._is_open = False
            os.close(self._ours)

    def close(self) -> None:
        self.hang_up()
        self.process.kill()
        self.process.wait()

    def _read(self, seconds: float) -> bool:
        """False once the other end has closed, or stays silent."""
        if seconds < 0 or not select.select([self._ours], [], [], seconds)[0]:
            return False
        try:
            data = os.read(self._ours, 65_536)
        except OSError:
            return False
        self.output += data
        self._stream.feed(data)
        return bool(data)
