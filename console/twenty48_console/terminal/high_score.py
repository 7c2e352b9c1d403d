"""The high score on screen, and the NumPy file in which players of console Cascade keep theirs.

The file is a .npy of one integer. Nothing in it is evaluated or unpickled, and NumPy is not needed.
"""

import os
import re
import struct
from collections.abc import Callable
from contextlib import suppress

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48.play.play import Play
from twenty48_console.files import read_input, write_output

USUAL_FILE = "out.npy"
_MOST_BYTES = 10_000
_LENGTH_FIELDS = {b"\x93NUMPY\x01\x00": "<H", b"\x93NUMPY\x02\x00": "<I", b"\x93NUMPY\x03\x00": "<I"}
"""How each version of the format starts, and how it then gives the length of its header."""
# NumPy sorts the keys. A shape of ones is one number too, and Python 2 wrote those as `1L`.
_HEADER = rb"\{'descr':'([<>])([iu][48])','fortran_order':(?:False|True),'shape':\((?:1L?,?)*\),?\}"
_STRUCT_CODES = {b"i4": b"i", b"u4": b"I", b"i8": b"q", b"u8": b"Q"}
_NEW_HEADER = b"{'descr': '<i8', 'fortran_order': False, 'shape': (), }".ljust(117) + b"\n"


def _number_format(data: bytes) -> struct.Struct | None:
    """How the number that ends a .npy file is packed. None for anything but one 32- or 64-bit integer."""
    with suppress(KeyError, struct.error):
        length = struct.Struct(_LENGTH_FIELDS[data[:8]])
        start = 8 + length.size
        end = start + length.unpack(data[8:start])[0]
        if header := re.fullmatch(_HEADER, b"".join(data[start:end].split())):
            number = struct.Struct(header[1] + _STRUCT_CODES[header[2]])
            return number if len(data) == end + number.size else None
    return None


def _npy_file(value: int) -> bytes:
    """What `numpy.save` writes for a 64-bit integer."""
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(_NEW_HEADER)) + _NEW_HEADER + struct.pack("<q", value)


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
        is_small_file = os.path.isfile(self._path) and os.path.getsize(self._path) <= _MOST_BYTES
        data = read_input(self._path, _MOST_BYTES) if is_small_file else b""
        number = _number_format(data)
        if number is None:
            raise Twenty48Error("{file} is not a high score file, so it is left alone.", file=self._path)
        saved: int = number.unpack(data[-number.size :])[0]
        if score > saved:
            try:
                write_output(self._path, data[: -number.size] + number.pack(score))
            except struct.error:  # The score has outgrown 32 bits.
                write_output(self._path, _npy_file(score))
        return max(score, saved)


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
            self._value = reached
            try:
                self._value = self._file.exchange(reached) if self._file else reached
            except Twenty48Error as error:
                self._file = None
                self._report(explain(error))
        return self._value
