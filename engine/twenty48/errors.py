"""The one error that bad input raises, with a message that a front end can translate."""

import re
from collections.abc import Mapping

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LONGEST_QUOTE = 40


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fill `{name}` placeholders. Unlike `str.format`, no template can make this raise."""
    if not values:
        return template
    return _PLACEHOLDER.sub(lambda found: str(values.get(found.group(1), found.group(0))), template)


def excerpt(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Outside text, made short and printable enough to quote in a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:longest])
    return shown + "…" if len(text) > longest else shown


class Twenty48Error(ValueError):
    """Bad input. `template` is a catalog message; `str()` gives it in English."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(fill(template, values))
        self.template = template
        self.values = values
