"""Text in a terminal: how many columns it takes, and what stands in for letters that the encoding lacks."""

from collections.abc import Iterator
from unicodedata import category, east_asian_width, normalize

_PLAIN = dict(zip("×·…“”„«»‘’–—±µßøØłŁıđĐæÆ¡¿★☆", 'x.."""""\'\'--~usoOlLidDaA!?*-', strict=True))
_ZERO_WIDTH = ("Mn", "Me", "Cf")


def width(text: str) -> int:
    """Counted letter by letter, as curses does."""
    return len(text) if text.isascii() else sum(map(_letter_width, text))


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def pad_left(text: str, columns: int) -> str:
    return " " * (columns - width(text)) + text


def wrap(text: str, columns: int) -> list[str]:
    """Break at spaces, and inside a word that is too long, as a Chinese or Thai sentence is."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(lines[-1]) + 1 + width(word) <= columns:
            lines[-1] += " " + word
        else:
            lines += _pieces(word, columns)
    return lines


def showable(text: str, encoding: str) -> str:
    """The text at the same width, with plain letters for those that the terminal cannot show."""
    if text.isprintable() and _encodes(text, encoding):
        return text
    return "".join(_stand_in(letter, encoding) for letter in text)


def can_show(text: str, encoding: str) -> bool:
    return "?" not in showable(text, encoding)


def _letter_width(letter: str) -> int:
    if category(letter) in _ZERO_WIDTH:
        return 0
    return 2 if east_asian_width(letter) in ("W", "F") else 1


def _pieces(word: str, columns: int) -> Iterator[str]:
    piece, used = "", 0
    for letter in word:
        if piece and used + _letter_width(letter) > columns:
            yield piece
            piece, used = "", 0
        piece += letter
        used += _letter_width(letter)
    yield piece


def _stand_in(letter: str, encoding: str) -> str:
    if category(letter) != "Cc" and _encodes(letter, encoding):
        return letter
    plain = _PLAIN.get(letter) or normalize("NFKD", letter)[0]
    return (plain if plain.isascii() and plain.isprintable() else "?") * _letter_width(letter)


def _encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
