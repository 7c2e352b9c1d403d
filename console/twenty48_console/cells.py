"""A board as someone types or pastes it: a list of tiles, a list of rows, or a position code."""

import re

from twenty48.errors import excerpt
from twenty48.rules.board import Cells, is_tile
from twenty48.rules.position_code import parse_position
from twenty48.rules.rulesets import RuleSet
from twenty48_console.arguments import UsageError

_MOST_DIGITS = 100
_SQUARE_BRACKETS = str.maketrans("(){}", "[][]")
_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
_SEPARATOR = re.compile(r" ?, ?| ")


def parse_cells(text: str, rules: RuleSet) -> Cells:
    text = text.translate(_SQUARE_BRACKETS)
    fields = _fields(text)
    if len(fields) == 1:
        cells = parse_position(fields[0])
    else:
        cells = tuple(_parse_cell(field, place) for place, field in enumerate(fields, start=1))
    counts = [size**2 for size in rules.sizes]
    if len(cells) not in counts:
        *others, last = map(str, counts)
        wanted = f"{', '.join(others)} or {last}" if others else last
        raise UsageError(f"A {rules.name} board has {wanted} cells, not {len(cells)}.")
    rows = [len(_fields(row)) for row in _INNERMOST_LIST.findall(text)]
    if len(rows) > 1 and set(rows) != {len(rows)}:
        raise UsageError(
            f"The rows have {excerpt(', '.join(map(str, rows)))} cells, which is no square board."
        )
    return cells


def _fields(text: str) -> list[str]:
    """A list may end in a comma. Two in a row leave an empty field, since a cell may be missing."""
    plain = " ".join(re.sub(r",\s*\]|[\[\]]", " ", text).split()).removesuffix(",").rstrip()
    return _SEPARATOR.split(plain) if plain else []


def _parse_cell(field: str, place: int) -> int:
    if len(field) > _MOST_DIGITS:
        raise UsageError(f"Cell {place} is too long. The limit is {_MOST_DIGITS} digits.")
    if not (field.isascii() and field.isdigit() and (int(field) == 0 or is_tile(int(field)))):
        raise UsageError(f"Cell {place} is '{excerpt(field)}', not 0 or a tile (2, 4, 8 and so on).")
    return int(field)
