"""The recording of a game, and the code that carries one in a link or a file (docs/formats.md)."""

from typing import NamedTuple
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.pasted import words_in
from twenty48.rules import packing
from twenty48.rules.position import Setup
from twenty48.rules.rulesets import BOARD_NUMBERS, BOARDS

VERSION = "1"
MOST_MOVES = 1_000_000
MOST_LINK_MOVES = 10_000
MOST_UNDOS = 4
"""No game allows more, so a code that claims more is not one of ours."""

_BOARD_OF = {number: BOARDS[name] for name, number in BOARD_NUMBERS.items()}
_HEADER_BYTES = 10
_CHECKSUM_BYTES = 4
_FRAME_LETTERS = 40
_PADDING = 0b11
_HINTED = 0b100
_UNDOS_SHIFT = 3


class Recording(NamedTuple):
    """A game with nothing worked out: whoever reads it replays the moves."""

    setup: Setup
    moves: str
    undos: int = 0
    hinted: bool = False


def encode(recording: Recording) -> str:
    _check_length(len(recording.moves), MOST_MOVES)
    padding = -len(recording.moves) % packing.MOVES_PER_BYTE
    flags = padding | recording.hinted * _HINTED | recording.undos << _UNDOS_SHIFT
    header = bytes([BOARD_NUMBERS[recording.setup.board], flags]) + recording.setup.seed.to_bytes(8, "big")
    body = header + packing.pack_moves(recording.moves)
    return VERSION + packing.to_letters(body + _as_bytes(crc32(VERSION.encode() + body)))


def decode(text: str, most_moves: int = MOST_MOVES) -> Recording:
    """The recording in the code that begins `text`. Only a replay shows whether its moves are legal."""
    words = words_in(text)
    # A letter holds under three moves, so this refuses an oversized code before any work on it.
    _check_length((sum(map(len, words)) - _FRAME_LETTERS) * 2, most_moves)
    version, body = words[0][0] if words else VERSION, _body(words)
    if body is None:
        raise _changed() if version == VERSION else not_a_replay()
    header = _header(version, body)
    if header is None:
        raise Twenty48Error("This replay was made by a newer Twenty48. Update the game to open it.")
    if header.undos > MOST_UNDOS:
        raise _changed()
    padded = packing.unpack_moves(body[_HEADER_BYTES:])
    moves = padded[: len(padded) - (body[1] & _PADDING)]
    _check_length(len(moves), most_moves)
    return header._replace(moves=moves)


def is_readable(code: str) -> bool:
    """Whether its checksum holds, and this release knows its version and its board."""
    return bool(code) and _header(code[0], _body([code]) or b"") is not None


def header_of(code: str) -> Recording:
    """The recording of a readable code without its moves, which spares unpacking them."""
    first_block = packing.from_letters(code[1 : 1 + packing.BLOCK_LETTERS])
    return _header(code[:1], first_block or b"") or decode(code)


def not_a_replay() -> Twenty48Error:
    return Twenty48Error("This is not a Twenty48 replay.")


def _header(version: str, body: bytes) -> Recording | None:
    if version != VERSION or len(body) < _HEADER_BYTES or body[0] not in _BOARD_OF:
        return None
    setup = Setup(*_BOARD_OF[body[0]], int.from_bytes(body[2:_HEADER_BYTES], "big"))
    return Recording(setup, "", undos=body[1] >> _UNDOS_SHIFT, hinted=bool(body[1] & _HINTED))


def _body(words: list[str]) -> bytes | None:
    """A code may be wrapped, and a signature may follow it. It ends at the word where its checksum holds."""
    if not words:
        return None
    version, first = words[0][0], words[0][1:]
    # The sum runs along with the words, so that trying each of them as the last takes linear time.
    summed, crc, unsummed, letters = bytearray(), crc32(version.encode()), b"", ""
    for word in [first, *words[1:]]:
        letters += word
        in_blocks = len(letters) - len(letters) % packing.BLOCK_LETTERS
        blocks, letters = packing.from_letters(letters[:in_blocks]), letters[in_blocks:]
        if blocks is None:
            return None
        more, unsummed = _without_checksum(unsummed + blocks)
        summed += more
        crc = crc32(more, crc)
        if (last_block := packing.from_letters(letters)) is not None:
            end, checksum = _without_checksum(unsummed + last_block)
            if len(summed) + len(end) >= _HEADER_BYTES and checksum == _as_bytes(crc32(end, crc)):
                return bytes(summed + end)
    return None


def _without_checksum(data: bytes) -> tuple[bytes, bytes]:
    return data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]


def _as_bytes(crc: int) -> bytes:
    return crc.to_bytes(_CHECKSUM_BYTES, "big")


def _changed() -> Twenty48Error:
    return Twenty48Error("This replay was cut short or changed on its way. Ask for it again.")


def _check_length(moves: int, most_moves: int) -> None:
    if moves > most_moves:
        raise Twenty48Error("This replay is too long. The limit on moves is {limit}.", limit=most_moves)
