"""Reading links, codes, move lists and backups after a chat app, a mail or an editor has had them."""

import json
import re

from twenty48.errors import Twenty48Error

_MEGABYTE = 1_000_000
# White space, a mail's quote marks, and what is not seen: soft hyphens, zero-width letters, direction marks.
_STRAY = r"[\s>\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_CURLY_QUOTES = "[“”„‟«»]"
_MOVE_LETTERS = str.maketrans("lurd", "LURD", ",;")


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Twenty48Error("This file is too big. The limit is {limit} MB.", limit=most_bytes // _MEGABYTE)


def as_text(data: bytes) -> str:
    """All that we write is ASCII, so a byte that does not decode belongs to a greeting or a signature."""
    return data.decode(json.detect_encoding(data), "replace")


def document_text(data: bytes, most_bytes: int) -> str:
    check_size(len(data), most_bytes)
    text = as_text(data)
    if is_blank(text):
        raise Twenty48Error("This file is empty.")
    return text


def cleaned(text: str) -> str:
    """Without what a program may have put in on the way. None of it means anything in what we write."""
    return re.sub(_CURLY_QUOTES, '"', re.sub(f"{_STRAY}+", "", text))


def is_blank(text: str) -> bool:
    return re.fullmatch(f"{_STRAY}*", text) is not None


def move_list(text: str) -> str:
    """`l, u, r, d` becomes `LURD`. Any other letter stays, so that the replay can name it."""
    return cleaned(text).translate(_MOVE_LETTERS)


def without_punctuation(link: str) -> str:
    """Our links end in a letter or a digit. What follows belongs to the sentence, in whatever script."""
    end = len(link)
    while end and not link[end - 1].isalnum():
        end -= 1
    return link[:end]


def texts_after(marks: tuple[str, ...], text: str) -> list[str]:
    """What follows each mark, up to the next. A mark may be in any case, and wrapped."""
    pattern = "|".join(f"{_STRAY}*".join(map(re.escape, mark)) for mark in marks)
    return re.split(pattern, text, flags=re.IGNORECASE)[1:]


def words_in(text: str) -> list[str]:
    """The runs of letters and digits, which are all that a code is made of."""
    return re.findall("[0-9A-Za-z]+", text)


def several_at_once() -> Twenty48Error:
    return Twenty48Error("This holds several replays or backups. Open one at a time.")
