"""Lines for people, on streams whose encoding may lack some of their letters."""

import sys
from typing import TextIO


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def warn(message: str) -> None:
    """One line on standard error, whatever the message quotes."""
    line = "".join("?" if letter < " " else letter for letter in message)
    _write(sys.stderr, f"twenty48: {line}")


def _write(stream: TextIO, text: str) -> None:
    print(text.encode(stream.encoding, "replace").decode(stream.encoding), file=stream, flush=True)
