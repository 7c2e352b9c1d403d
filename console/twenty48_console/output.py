"""Lines for people, on streams whose encoding may lack some of their letters."""

import sys
from collections.abc import Sequence

from twenty48_console.letters import pad, pad_left, showable, width


def say(line: str = "") -> None:
    print(showable(line, sys.stdout.encoding))


def say_table(rows: Sequence[tuple[str, ...]]) -> None:
    """Labels on the left, and figures aligned to the right."""
    label_width, *widths = (max(map(width, column)) for column in zip(*rows, strict=True))
    for label, *figures in rows:
        say("  ".join(["", pad(label, label_width), *map(pad_left, figures, widths)]))


def warn(message: str) -> None:
    """One line on standard error, whatever the message quotes."""
    print("twenty48:", showable(message, sys.stderr.encoding), file=sys.stderr)
