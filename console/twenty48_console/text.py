"""Text in a terminal: how many columns it takes, and printing it whatever the encoding."""

import sys
from collections.abc import Sequence

from wcwidth import wcwidth

_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?")


def width(text: str) -> int:
    """Counted letter by letter, as curses does."""
    return len(text) if text.isascii() else sum(abs(wcwidth(letter)) for letter in text)


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def pad_left(text: str, columns: int) -> str:
    return " " * (columns - width(text)) + text


def showable(text: str, encoding: str) -> str:
    """With a question mark for each control character, and for each letter that the encoding lacks."""
    return text.translate(_CONTROLS).encode(encoding, "replace").decode(encoding)


def can_show(text: str, encoding: str) -> bool:
    return showable(text, encoding) == text


def say(line: str = "") -> None:
    print(showable(line, sys.stdout.encoding))


def say_table(rows: Sequence[tuple[str, ...]]) -> None:
    """Labels on the left, and figures aligned to the right."""
    label_width, *widths = (max(map(width, column)) for column in zip(*rows, strict=True))
    for label, *figures in rows:
        say("  ".join(["", pad(label, label_width), *map(pad_left, figures, widths)]).rstrip())


def warn(message: str) -> None:
    """One line on standard error, whatever the message quotes."""
    print("twenty48:", showable(message, sys.stderr.encoding), file=sys.stderr)
