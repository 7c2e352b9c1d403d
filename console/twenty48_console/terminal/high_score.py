"""The high score on screen, and the NumPy file in which players of console Cascade keep theirs.

The file is a .npy of one integer. Nothing in it is evaluated or unpickled, and NumPy is not needed.
"""

import os
import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48.play.play import Play
from twenty48_console.files import read_start, write_output

_MAGIC = b"\x93NUMPY"
_LENGTH_BYTES = {b"\x01\x00": 2, b"\x02\x00": 4, b"\x03\x00": 4}
"""By version: how many bytes give the length of the header."""
_ALIGNMENT = 64
# NumPy sorts the keys. A shape of ones is one number too, and Python 2 wrote those as `1L`.
_HEADER = rb"\{'descr':'([<>])([iu])([48])','fortran_order':(?:False|True),'shape':\((?:1L?,?)*\),?\}"
USUAL_FILE = "out.npy"
_MOST_BYTES = 10_000


class SavedInteger(NamedTuple):
    value: int
    preamble: bytes
    """All that comes before the number."""
    size: int
    order: Literal["little", "big"]
    signed: bool

    def rewritten(self, value: int) -> bytes:
        """The same file with another number; one with 64 bits if the number has outgrown it."""
        try:
            return self.preamble + value.to_bytes(self.size, self.order, signed=self.signed)
        except OverflowError:
            return _npy_file(value)


def _parse_npy(data: bytes) -> SavedInteger | None:
    """None for anything but a single 32- or 64-bit integer."""
    length_at = len(_MAGIC) + 2
    length_bytes = _LENGTH_BYTES.get(data[len(_MAGIC) : length_at])
    if not data.startswith(_MAGIC) or length_bytes is None:
        return None
    header_at = length_at + length_bytes
    number_at = header_at + int.from_bytes(data[length_at:header_at], "little")
    header = re.fullmatch(_HEADER, b"".join(data[header_at:number_at].split()))
    if header is None or len(data) != number_at + int(header[3]):
        return None
    order: Literal["little", "big"] = "little" if header[1] == b"<" else "big"
    signed = header[2] == b"i"
    value = int.from_bytes(data[number_at:], order, signed=signed)
    return SavedInteger(value, data[:number_at], int(header[3]), order, signed)


def _npy_file(value: int) -> bytes:
    """What `numpy.save` writes for a 64-bit integer."""
    start = _MAGIC + b"\x01\x00"
    length = 2 * _ALIGNMENT - len(start) - 2
    header = b"{'descr': '<i8', 'fortran_order': False, 'shape': (), }".ljust(length - 1) + b"\n"
    return start + length.to_bytes(2, "little") + header + value.to_bytes(8, "little", signed=True)


class ScoreFile:
    def __init__(self, named: str | None) -> None:
        """Only a file that the player has named is ever created."""
        # The dot keeps a file called `-` from meaning a standard stream.
        self._path = os.path.join(os.curdir, USUAL_FILE if named is None else named)
        self._may_create = named is not None

    def exchange(self, score: int) -> int:
        """Write `score` if it beats the file's, and return the better of the two."""
        if not os.path.exists(self._path):
            if self._may_create:
                write_output(self._path, _npy_file(score))
            return score
        saved = _parse_npy(read_start(self._path, _MOST_BYTES)) if os.path.isfile(self._path) else None
        if saved is None:
            raise Twenty48Error("{file} is not a high score file, so it is left alone.", file=self._path)
        if score > saved.value:
            write_output(self._path, saved.rewritten(score))
        return max(score, saved.value)


class HighScore:
    """The best of the board's record, the score file, and what this sitting has reached without a hint."""

    def __init__(self, file: ScoreFile | None, report: Callable[[str], None]) -> None:
        self._file = file
        self._report = report
        self._value: int | None = None

    def update(self, play: Play) -> int:
        game = play.game
        reached = max(play.best or 0, 0 if game.attempt.hinted else game.position.score)
        if self._value is None or reached > self._value:
            self._value = self._exchange(reached)
        return self._value

    def _exchange(self, score: int) -> int:
        try:
            return self._file.exchange(score) if self._file else score
        except Twenty48Error as error:
            self._file = None
            self._report(explain(error))
            return score
