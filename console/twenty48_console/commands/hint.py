"""`twenty48 hint`: the coach's move for one board, or for each line of standard input."""

import json
import re
import sys
from argparse import Namespace
from functools import partial
from math import isqrt

from twenty48.bots.bundled import coach_for
from twenty48.coach.advice import MOST_DEPTH
from twenty48.coach.reasons import Fact
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error, excerpt
from twenty48.rules.board import Cells, is_tile
from twenty48.rules.position_code import parse_position
from twenty48.rules.rulesets import CLASSIC, RULE_SETS, RuleSet
from twenty48_console.arguments import STANDARD_STREAM, UsageError

MOST_LINE_BYTES = 10_000
# Programs rely on these four names, so the coach's other reasons are passed over.
_REASON_NAMES = {
    Fact.KEEPS_CORNER: "keeps_corner",
    Fact.KEEPS_ROW: "keeps_row",
    Fact.SETS_UP_MERGE: "sets_up_merge",
    Fact.AVOIDS_END: "avoids_end",
}
_MOST_DIGITS = 100
_SQUARE_BRACKETS = str.maketrans("(){}", "[][]")
_INNERMOST_LIST = re.compile(r"\[([^\[\]]*)\]")
_SEPARATOR = re.compile(r" ?, ?| ")


def hint(options: Namespace) -> None:
    if options.depth is not None and not 1 <= options.depth <= MOST_DEPTH:
        raise UsageError(f"The depth must be from 1 to {MOST_DEPTH}, not {excerpt(str(options.depth))}.")
    rules = RULE_SETS[options.rules or CLASSIC.name]
    if options.cells == [STANDARD_STREAM]:
        _answer_each_line(rules, options.depth)
    else:
        _answer(" ".join(options.cells), rules, options.depth)


def _answer_each_line(rules: RuleSet, depth: int | None) -> None:
    if sys.stdin is None:
        raise UsageError("Standard input is closed.")
    next_line = partial(sys.stdin.buffer.readline, MOST_LINE_BYTES + 1)
    for number, line in enumerate(iter(next_line, b""), start=1):
        if len(line) > MOST_LINE_BYTES:
            raise UsageError(f"Line {number} is too long. The limit is {MOST_LINE_BYTES:,} bytes.")
        try:
            if text := line.decode("utf-8-sig", "replace").strip():
                _answer(text, rules, depth)
        except (UsageError, Twenty48Error) as error:
            raise UsageError(f"Line {number}: {error}") from None


def _answer(text: str, rules: RuleSet, depth: int | None) -> None:
    cells = parse_cells(text, rules)
    advice = finish(coach_for(rules, isqrt(len(cells))).advise(cells, depth))
    names = (_REASON_NAMES.get(reason.fact) for reason in advice.reasons if not reason.is_column)
    answer = {
        "move": advice.move,
        "ratings": {direction: round(rating, 3) for direction, rating in advice.ratings.items()},
        "reason": next(filter(None, names), None),
    }
    # Whoever is at the other end of a pipe waits for this answer before sending the next board.
    print(json.dumps(answer), flush=True)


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
