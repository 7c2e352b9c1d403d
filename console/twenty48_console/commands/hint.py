"""`twenty48 hint`: the coach's move for one board, or for each line of standard input."""

import json
import sys
from argparse import Namespace
from functools import partial
from math import isqrt

from twenty48.coach.advice import MOST_DEPTH
from twenty48.errors import excerpt
from twenty48.rules.board import Cells, is_tile
from twenty48.rules.rulesets import CLASSIC, RULE_SETS, RuleSet
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.coaching import advise

MOST_LINE_BYTES = 10_000
_MOST_DIGITS = 100


def hint(options: Namespace) -> None:
    if options.depth is not None and not 1 <= options.depth <= MOST_DEPTH:
        raise UsageError(f"The depth must be from 1 to {MOST_DEPTH}, not {excerpt(str(options.depth))}.")
    rules = RULE_SETS[options.rules or CLASSIC.name]
    if options.cells == STANDARD_STREAM:
        _answer_each_line(rules, options.depth)
    else:
        _answer(options.cells, rules, options.depth)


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
        except UsageError as error:
            raise UsageError(f"Line {number}: {error}") from None


def _answer(text: str, rules: RuleSet, depth: int | None) -> None:
    cells = _parse_cells(text, rules)
    move, ratings, reason = advise(rules, isqrt(len(cells)), cells, depth)
    answer = {
        "move": move,
        "ratings": {direction: round(rating, 3) for direction, rating in ratings.items()},
        "reason": reason.name.lower() if reason else None,
    }
    # Whoever is at the other end of a pipe waits for this answer before sending the next board.
    print(json.dumps(answer), flush=True)


def _parse_cells(text: str, rules: RuleSet) -> Cells:
    """Spaces and enclosing brackets are allowed, so that the `cells` that `replay` prints can be pasted."""
    fields = text.strip().removeprefix("[").removesuffix("]").split(",")
    counts = [size**2 for size in rules.sizes]
    if len(fields) not in counts:
        *others, last = map(str, counts)
        wanted = f"{', '.join(others)} or {last}" if others else last
        raise UsageError(f"A {rules.name} board has {wanted} comma-separated cells, not {len(fields)}.")
    return tuple(_parse_cell(field.strip(), place) for place, field in enumerate(fields, start=1))


def _parse_cell(field: str, place: int) -> int:
    if len(field) > _MOST_DIGITS:
        raise UsageError(f"Cell {place} is too long. The limit is {_MOST_DIGITS} digits.")
    if not (field.isascii() and field.isdigit() and (int(field) == 0 or is_tile(int(field)))):
        raise UsageError(f"Cell {place} is '{excerpt(field)}', not 0 or a tile (2, 4, 8 and so on).")
    return int(field)
