"""A network's weights, and the file that holds them (docs/coach.md)."""

import zlib
from struct import Struct
from typing import NamedTuple

from twenty48.coach.shapes import STAGE_COUNT
from twenty48.coach.steps import Steps
from twenty48.errors import Twenty48Error

LEVEL_COUNT = 256

_VERSION = 2
_HEADER = b"T48W" + bytes([_VERSION])
_NUMBERS = Struct(f"<{LEVEL_COUNT + STAGE_COUNT}i")
_MOST_READ_IN_A_STEP = 64 * 1024
_MOST_WRITTEN_IN_A_STEP = 256 * 1024


class Weights(NamedTuple):
    """Weight number `n` is `levels[codes[n]]`, which takes one byte of memory for each."""

    codes: bytearray
    levels: tuple[int, ...]
    baselines: tuple[int, ...]
    """By stage: what the weights are added to."""


def pack_weights(weights: Weights) -> bytes:
    # Codes hardly repeat in phrases, so looking only for runs gives the smaller file.
    deflater = zlib.compressobj(9, strategy=zlib.Z_RLE)
    body = weights.codes + _NUMBERS.pack(*weights.levels, *weights.baselines)
    return _HEADER + deflater.compress(body) + deflater.flush()


def unpack_weights(data: bytes, weight_count: int) -> Steps[Weights]:
    if not data.startswith(_HEADER):
        raise _damaged()
    body = bytearray(weight_count + _NUMBERS.size)
    inflater = zlib.decompressobj()
    read, written = len(_HEADER), 0
    while not inflater.eof:
        piece = data[read : read + _MOST_READ_IN_A_STEP]
        try:
            inflated = inflater.decompress(piece, _MOST_WRITTEN_IN_A_STEP)
        except zlib.error:
            raise _damaged() from None
        if not piece or written + len(inflated) > len(body):
            raise _damaged()
        body[written : written + len(inflated)] = inflated
        read += len(piece) - len(inflater.unconsumed_tail)
        written += len(inflated)
        yield written / len(body)
    if written < len(body) or read < len(data) or inflater.unused_data:
        raise _damaged()
    numbers = _NUMBERS.unpack_from(body, weight_count)
    del body[weight_count:]
    return Weights(body, numbers[:LEVEL_COUNT], numbers[LEVEL_COUNT:])


def _damaged() -> Twenty48Error:
    return Twenty48Error("The coach could not be loaded.")
