"""Reading our own files back after an editor or a mail program has had them."""

import codecs

from twenty48.errors import Twenty48Error

_MEGABYTE = 1_000_000


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Twenty48Error("This file is too big. The limit is {limit} MB.", limit=most_bytes // _MEGABYTE)


def without_white_space(text: str) -> str:
    return "".join(text.replace("\ufeff", "").split())


def without_punctuation(link: str) -> str:
    """Our links end in a letter or a digit. What follows belongs to the sentence, in whatever script."""
    end = len(link)
    while end and not link[end - 1].isalnum():
        end -= 1
    return link[:end]


def document_text(data: bytes, most_bytes: int) -> str:
    """The text with all white space removed. Our files give it no meaning, so wrapping does no harm."""
    check_size(len(data), most_bytes)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise Twenty48Error("This file is not text.") from None
    text = without_white_space(text)
    if not text:
        raise Twenty48Error("This file is empty.")
    return text


def _encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE) or (data[:1] != b"\0" and data[1:2] == b"\0"):
        return "utf-16-le"
    return "utf-16-be" if data.startswith((codecs.BOM_UTF16_BE, b"\0")) else "utf-8"
