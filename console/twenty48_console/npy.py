"""NumPy's .npy format, for files that hold one integer. Nothing in a file is evaluated or unpickled."""

import re
from typing import Literal, NamedTuple

_MAGIC = b"\x93NUMPY"
_LENGTH_BYTES = {b"\x01\x00": 2, b"\x02\x00": 4, b"\x03\x00": 4}
"""By version: how many bytes give the length of the header."""
_ALIGNMENT = 64
# NumPy sorts the keys. A shape of ones is one number too, and Python 2 wrote those as `1L`.
_HEADER = rb"\{'descr':'([<>])([iu])([48])','fortran_order':(?:False|True),'shape':\((?:1L?,?)*\),?\}"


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
            return new_file(value)


def parse(data: bytes) -> SavedInteger | None:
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


def new_file(value: int) -> bytes:
    """What `numpy.save` writes for a 64-bit integer."""
    start = _MAGIC + b"\x01\x00"
    length = 2 * _ALIGNMENT - len(start) - 2
    header = b"{'descr': '<i8', 'fortran_order': False, 'shape': (), }".ljust(length - 1) + b"\n"
    return start + length.to_bytes(2, "little") + header + value.to_bytes(8, "little", signed=True)
