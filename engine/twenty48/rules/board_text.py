"""Reads a board as people type, paste or post it, for the sandbox's editor and for `twenty48 hint`.

The text may hold tiles in rows or in one list, a position code or its link, or JSON with `cells`, which
includes the original game's `gameState`. Lines of prose, such as a title, are passed over.
"""

import json
import re
from collections.abc import Iterable, Iterator
from math import isqrt
from unicodedata import category, normalize

from twenty48.errors import Twenty48Error, excerpt
from twenty48.pasted import check_size
from twenty48.rules.board import Cells, is_tile
from twenty48.rules.position_code import parse_position
from twenty48.rules.rulesets import CLASSIC, RuleSet

MOST_CHARACTERS = 1_000_000

_LONGEST_NUMERIC_TITLE = len("131072")
_EMPTY = re.compile(r"[-.·•∙_*–—□⬜⬛xo]{1,2}|null|none|nan|empty", re.IGNORECASE)
_NUMBER = re.compile(r"(\d{1,100})(?:\.0*)?")
_THOUSANDS = re.compile(r"\b\d{1,3}[,.' ]\d{3}\b")
_BARS = "|│┃║"
_DELIMITER = re.compile(f"[,;\t،、{_BARS}]")
_INNERMOST_LIST = re.compile(r"\[[^\[\]]*\]")
_ROW_END = re.compile(r"[\])}] *[,;]?|/")
_DECORATION = re.compile(r"\b[A-Za-z.]{1,20}\(|[\[({\"'`“”‘’>]")


def read_board(text: str, rules: RuleSet = CLASSIC) -> Cells:
    """Raises `Twenty48Error`, with the cause, unless the text holds one board of a size that `rules` has."""
    check_size(len(text), MOST_CHARACTERS)
    cells = _cells(_plain(text))
    if not cells:
        raise Twenty48Error("This text holds no board.")
    if len(cells) not in (counts := [size**2 for size in rules.sizes]):
        raise Twenty48Error(
            "A board needs one of these numbers of cells: {counts}. This one has {count}.",
            counts=", ".join(map(str, counts)),
            count=len(cells),
        )
    return cells


def read_boards(lines: Iterable[str], rules: RuleSet = CLASSIC) -> Iterator[Cells]:
    """Each board as soon as its last line has come. A board may take one line or several."""
    text = ""
    for line in lines:
        text += _plain(line).rstrip("\r\n") + "\n"
        check_size(len(text), MOST_CHARACTERS)
        if not _is_unfinished(text):
            yield read_board(text, rules)
            text = ""
    if _rows(text) or _code(text) or "{" in text:
        yield read_board(text, rules)


def _plain(text: str) -> str:
    """With ordinary digits, commas and spaces, and without invisible marks."""
    return "".join([letter for letter in normalize("NFKC", text) if category(letter) != "Cf"])


def _is_unfinished(text: str) -> bool:
    if "{" in text or "[" in text:
        return text.count("{") + text.count("[") > text.count("}") + text.count("]")
    if lines := _lines(text):
        width = len(_rows(text)[0] if _marks_empty_cells(lines) else lines[0])
        return len(lines) < width <= max(CLASSIC.sizes)
    return len(_code(text) or "") <= _LONGEST_NUMERIC_TITLE


def _cells(text: str) -> Cells:
    rows = _json_rows(text) or _rows(text)
    column = [word for word in text.split() if _number(word) is not None]
    if not rows and len(column) == len(text.split()) > max(CLASSIC.sizes):
        rows = [column]
    if "position=" in text or not rows:
        return parse_position(code) if (code := _code(text)) else ()
    widths = [len(row) for row in rows]
    # A long list may have been wrapped. Equal rows as wide as some board are that board, with rows missing.
    is_cut_short = set(widths) <= {widths[0]} and widths[0] in CLASSIC.sizes
    is_wrapped = min(widths[:-1], default=sum(widths)) > isqrt(sum(widths)) and not is_cut_short
    if len(rows) > 1 and set(widths) != {len(rows)} and not is_wrapped:
        counts = excerpt(", ".join(map(str, widths)))
        raise Twenty48Error("The rows have {counts} cells, which is no square board.", counts=counts)
    return tuple(_tile(word, at) for at, word in enumerate((word for row in rows for word in row), start=1))


def _code(text: str) -> str | None:
    """The position code in a link, or else the longest line that is one word with a digit in it."""
    if in_link := re.search(r"position=([0-9A-Za-z]+)", text):
        return in_link[1]
    before_json = text.partition("{")[0].splitlines()
    lines = (_DECORATION.sub("", line).rpartition(":")[2].strip() for line in before_json)
    return max((line for line in lines if " " not in line and re.search(r"\d", line)), key=len, default=None)


def _json_rows(text: str) -> list[list[str]]:
    try:
        # A browser's console prints the original game's state as a quoted string.
        data, _end = json.JSONDecoder().raw_decode(text[text.index("{") :].replace('\\"', '"'))
        if "grid" not in data:
            return _rows(str(data["cells"]))
        columns = data["grid"]["cells"]
        return [[str(tile["value"] if tile else 0) for tile in row] for row in zip(*columns, strict=True)]
    except (ValueError, LookupError, TypeError, RecursionError):
        return []


def _rows(text: str) -> list[list[str]]:
    lines = _lines(text)
    if not _marks_empty_cells(lines) and all(len(fields) == len(lines) for fields in lines):
        # As in a spreadsheet, a blank field is an empty cell. In any other shape it may be a slip.
        return [[field or "0" for field in fields] for fields in lines]
    return [" ".join(fields).strip().split(" ") for fields in lines if any(fields)]


def _marks_empty_cells(lines: list[list[str]]) -> bool:
    return any(field == "0" or _EMPTY.fullmatch(field) for fields in lines for field in fields)


def _lines(text: str) -> list[list[str]]:
    """The fields of each line that is mostly cells, after any label such as "Row 1:"."""
    text = _INNERMOST_LIST.sub(lambda found: " ".join(found[0].split()), text)
    text = _ROW_END.sub("\n", _DECORATION.sub(" ", _THOUSANDS.sub(_joined_if_tile, text)))
    found = []
    for line in text.splitlines():
        fields = _fields(line.rpartition(":")[2])
        words = list(filter(None, fields))
        cells = [word for word in words if _number(word) is not None]
        if any(letter.isalpha() for letter in line):
            cells = [word for word in cells if _is_cell(word)]  # Or "Score 1,204" would be a row.
        if len(fields) > 1 and (not line.strip(" \t,;" + _BARS) or 2 * len(cells) > len(words)):
            found.append(fields)
    return found


def _fields(line: str) -> list[str]:
    line = line.strip(" ")
    if line[:1] in _BARS and line[-1:] in _BARS:
        line = line[1:-1]
    return [word for field in _DELIMITER.split(line) for word in field.split() or [""]]


def _joined_if_tile(number: re.Match[str]) -> str:
    """No tile is written 024 or 384, so `1,024` and `16 384` can only be one tile each."""
    digits = re.sub(r"\D", "", number[0])
    return digits if int(digits) > 1000 and is_tile(int(digits)) else number[0]


def _number(word: str) -> int | None:
    if number := _NUMBER.fullmatch(word):
        return int(number[1])
    return 0 if _EMPTY.fullmatch(word) else None


def _is_cell(word: str) -> bool:
    return (number := _number(word)) is not None and (number == 0 or is_tile(number))


def _tile(word: str, place: int) -> int:
    if not _is_cell(word):
        raise Twenty48Error(
            "Cell {place} is “{text}”, not 0 or a tile (2, 4, 8 and so on).", place=place, text=excerpt(word)
        )
    return _number(word) or 0
