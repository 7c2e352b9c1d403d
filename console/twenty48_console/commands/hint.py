"""`twenty48 hint`: the coach's move for one board, or for each board on standard input."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from math import isqrt

from twenty48.bots.bundled import coach_for
from twenty48.coach.advice import MOST_DEPTH
from twenty48.coach.reasons import Fact
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error, excerpt
from twenty48.pasted import as_text
from twenty48.rules.board import Cells
from twenty48.rules.board_text import MOST_CHARACTERS, read_board, read_boards
from twenty48.rules.rulesets import CLASSIC, RULE_SETS, RuleSet
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.files import read_input

MOST_LINE_BYTES = 10_000
_FILE_NAME = re.compile(r"[^\s=,]*\w\.[a-z]{2,4}")
"""Such a name is reported as a missing file, not as a bad board."""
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
    text = " ".join(options.cells)
    if text == STANDARD_STREAM:
        _answer_standard_input(rules, options.depth)
        return
    if os.path.exists(text) or _FILE_NAME.fullmatch(text):
        text = as_text(read_input(text, MOST_CHARACTERS))
    _answer(read_board(text, rules), rules, options.depth)


def _answer_standard_input(rules: RuleSet, depth: int | None) -> None:
    if sys.stdin is None:
        raise UsageError("Standard input is closed.")
    number, has_text, has_board = 0, False, False

    def lines() -> Iterator[str]:
        nonlocal number, has_text
        while line := sys.stdin.buffer.readline(MOST_LINE_BYTES + 1):
            number, has_text = number + 1, has_text or bool(line.strip())
            if len(line) > MOST_LINE_BYTES:
                raise UsageError(f"Line {number} is too long. The limit is {MOST_LINE_BYTES:,} bytes.")
            yield line.decode(errors="replace")

    try:
        for cells in read_boards(lines(), rules):
            _answer(cells, rules, depth)
            has_board = True
    except Twenty48Error as error:
        raise UsageError(f"Line {number}: {error}") from None
    if has_text and not has_board:
        raise Twenty48Error("This text holds no board.")


def _answer(cells: Cells, rules: RuleSet, depth: int | None) -> None:
    advice = finish(coach_for(rules, isqrt(len(cells))).advise(cells, depth))
    names = (_REASON_NAMES.get(reason.fact) for reason in advice.reasons if not reason.is_column)
    answer = {
        "move": advice.move,
        "ratings": {direction: round(rating, 3) for direction, rating in advice.ratings.items()},
        "reason": next(filter(None, names), None),
    }
    # Whoever is at the other end of a pipe waits for this answer before sending the next board.
    print(json.dumps(answer), flush=True)
