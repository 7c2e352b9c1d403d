"""Moves as bytes, and bytes as letters and digits that no chat program cuts at."""

from itertools import product

from twenty48.rules.board import DIRECTIONS

_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_DIGIT = {letter: digit for digit, letter in enumerate(_ALPHABET)}

# 32 bytes fill 43 base-62 digits almost exactly, and fixed blocks keep the work linear.
_BLOCK_BYTES = 32
BLOCK_LETTERS = 43
_LETTERS_FOR = [-(-count * BLOCK_LETTERS // _BLOCK_BYTES) for count in range(_BLOCK_BYTES + 1)]

MOVES_PER_BYTE = 4
_FOURS = ["".join(four) for four in product(DIRECTIONS, repeat=MOVES_PER_BYTE)]
_BYTE_OF = {four: byte for byte, four in enumerate(_FOURS)}


def pack_moves(moves: str) -> bytes:
    """Two bits a move. The last byte is padded with L."""
    moves += "L" * (-len(moves) % MOVES_PER_BYTE)
    return bytes([_BYTE_OF[moves[at : at + MOVES_PER_BYTE]] for at in range(0, len(moves), MOVES_PER_BYTE)])


def unpack_moves(packed: bytes) -> str:
    return "".join([_FOURS[byte] for byte in packed])


def to_letters(data: bytes) -> str:
    letters = []
    for at in range(0, len(data), _BLOCK_BYTES):
        block = data[at : at + _BLOCK_BYTES]
        number = int.from_bytes(block, "little")
        for _ in range(_LETTERS_FOR[len(block)]):
            number, digit = divmod(number, len(_ALPHABET))
            letters.append(_ALPHABET[digit])
    return "".join(letters)


def from_letters(text: str) -> bytes | None:
    """The inverse of `to_letters`, or None for text that it cannot have written."""
    data = bytearray()
    try:
        for at in range(0, len(text), BLOCK_LETTERS):
            block = text[at : at + BLOCK_LETTERS]
            number = 0
            for letter in reversed(block):
                number = number * len(_ALPHABET) + _DIGIT[letter]
            data += number.to_bytes(_LETTERS_FOR.index(len(block)), "little")
    except (KeyError, ValueError, OverflowError):
        return None
    return bytes(data)
