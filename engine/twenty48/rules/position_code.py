"""A board as a short code, as in `#position=` links.

The code has a digit for each cell in reading order: 0 for an empty cell, or else the tile's power of two in
base 36. Its length gives the board's size.
"""

from twenty48.errors import Twenty48Error, excerpt
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import CLASSIC

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_OF = {2**power if power else 0: digit for power, digit in enumerate(DIGITS)}
_CELL_OF = {spelling: cell for cell, digit in _DIGIT_OF.items() for spelling in (digit, digit.upper())}
_LENGTHS = [size**2 for size in CLASSIC.sizes]

LARGEST_TILE = max(_DIGIT_OF)


def parse_position(code: str) -> Cells:
    """Any board that has a code comes back, even an empty one or one that allows no move."""
    if len(code) not in _LENGTHS:
        raise Twenty48Error(
            "A position code needs one of these lengths: {lengths}. This one has {count}.",
            lengths=", ".join(map(str, _LENGTHS)),
            count=len(code),
        )
    return tuple(map(tile_of, code))


def format_position(cells: Cells) -> str:
    return "".join(map(digit_of, cells))


def tile_of(digit: str) -> int:
    if digit not in _CELL_OF:
        raise Twenty48Error("A position code cannot contain “{text}”.", text=excerpt(digit))
    return _CELL_OF[digit]


def digit_of(tile: int) -> str:
    if tile not in _DIGIT_OF:
        raise Twenty48Error("A position code cannot contain “{text}”.", text=str(tile))
    return _DIGIT_OF[tile]
