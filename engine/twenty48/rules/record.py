"""The record of a game, and the code that carries one in a link or a file (docs/formats.md)."""

from typing import NamedTuple
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.rules import packing
from twenty48.rules.game import Setup
from twenty48.rules.rulesets import BOARDS

VERSION = "1"
MOST_MOVES = 1_000_000
MOST_LINK_MOVES = 10_000

# A board's place here is its number in a code: only ever append.
_BOARD_NUMBERS = ("classic-3", "classic-4", "classic-5", "classic-6", "cascade-4")
_HEADER_BYTES = 10
_CHECKSUM_BYTES = 4
_FRAME_LETTERS = 40
_HINTED = 0b100


class Record(NamedTuple):
    """A game with nothing worked out: whoever reads it replays the moves."""

    setup: Setup
    moves: str
    undos: int = 0
    hinted: bool = False


def encode(record: Record) -> str:
    _check_length(len(record.moves), MOST_MOVES)
    padding = -len(record.moves) % packing.MOVES_PER_BYTE
    flags = padding | record.hinted * _HINTED | record.undos << 3
    header = bytes([_BOARD_NUMBERS.index(record.setup.board), flags]) + record.setup.seed.to_bytes(8, "big")
    body = header + packing.pack_moves(record.moves)
    return VERSION + packing.to_letters(body + _checksum(body))


def decode(code: str, most_moves: int = MOST_MOVES) -> Record:
    """The record in `code`. Whether its moves are legal shows when they are replayed."""
    # A letter holds under three moves, so this refuses an oversized code before any work on it.
    _check_length((len(code) - _FRAME_LETTERS) * 2, most_moves)
    if VERSION < code[:1] <= "9":
        raise Twenty48Error("This replay was made by a newer Twenty48. Update the game to open it.")
    data = packing.from_letters(code[1:]) if code[:1] == VERSION else None
    body = data[:-_CHECKSUM_BYTES] if data else b""
    if len(body) < _HEADER_BYTES or data != body + _checksum(body) or body[0] >= len(_BOARD_NUMBERS):
        raise Twenty48Error("This replay was cut short or changed on its way. Ask for it again.")
    flags = body[1]
    padded = packing.unpack_moves(body[_HEADER_BYTES:])
    moves = padded[: len(padded) - (flags & 3)]
    _check_length(len(moves), most_moves)
    setup = Setup(*BOARDS[_BOARD_NUMBERS[body[0]]], int.from_bytes(body[2:_HEADER_BYTES], "big"))
    return Record(setup, moves, undos=flags >> 3, hinted=bool(flags & _HINTED))


def is_hinted(code: str) -> bool:
    """Reads no more than the header, so it checks nothing."""
    start = packing.from_letters(code[1 : 1 + packing.BLOCK_LETTERS]) or b""
    return len(start) > 1 and bool(start[1] & _HINTED)


def _checksum(body: bytes) -> bytes:
    return crc32(VERSION.encode() + body).to_bytes(_CHECKSUM_BYTES, "big")


def _check_length(moves: int, most_moves: int) -> None:
    if moves > most_moves:
        raise Twenty48Error("This replay is too long. The limit on moves is {limit}.", limit=most_moves)
