"""`twenty48 hint`: the coach's move for one board, or for each line of standard input."""

import json
import sys
from argparse import Namespace
from functools import partial
from math import isqrt

from twenty48.coach.advice import MOST_DEPTH
from twenty48.coach.reasons import Fact
from twenty48.errors import Twenty48Error, excerpt
from twenty48.rules.rulesets import CLASSIC, RULE_SETS, RuleSet
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.cells import parse_cells
from twenty48_console.coaching import advise

MOST_LINE_BYTES = 10_000
# Programs rely on these four names, so the coach's other reasons are passed over.
_REASON_NAMES = {
    Fact.KEEPS_CORNER: "keeps_corner",
    Fact.KEEPS_ROW: "keeps_row",
    Fact.SETS_UP_MERGE: "sets_up_merge",
    Fact.AVOIDS_END: "avoids_end",
}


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
    advice = advise(rules, isqrt(len(cells)), cells, depth)
    names = (_REASON_NAMES.get(reason.fact) for reason in advice.reasons if not reason.is_column)
    answer = {
        "move": advice.move,
        "ratings": {direction: round(rating, 3) for direction, rating in advice.ratings.items()},
        "reason": next(filter(None, names), None),
    }
    # Whoever is at the other end of a pipe waits for this answer before sending the next board.
    print(json.dumps(answer), flush=True)
