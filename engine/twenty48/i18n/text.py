"""The language in use: its catalog and its formats. A message that it lacks stays English."""

from datetime import date
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from twenty48.errors import Twenty48Error, fill
from twenty48.i18n.formats import Formats

OWN_NAME = "Twenty48"
"""Messages spell the game's name so in every language, and a fork's name takes its place."""

BETWEEN = " · "
"""Parts the short facts of one line."""

_catalog = NullTranslations()
_formats = Formats()
_name = OWN_NAME


def use_catalog(compiled: bytes | None) -> None:
    """Switch to a compiled gettext catalog, or with None to English."""
    global _catalog
    _catalog = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def use_formats(chosen: Formats) -> None:
    global _formats
    _formats = chosen


def use_name(name: str) -> None:
    global _name
    _name = name


def game_name() -> str:
    return _name


def formats() -> Formats:
    return _formats


def number(value: int) -> str:
    return _formats.number(value)


def _(message: str, /, **values: object) -> str:
    """Translate. Whole numbers and dates among `values` are localized; pass a tile as a string."""
    return _filled(_catalog.gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message whose `{count}` picks the plural form."""
    return _filled(_catalog.ngettext(singular, plural, count), {"count": count, **values})


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a message in a table for extraction; `_` translates it when it is shown."""
    return message


def explain(error: Twenty48Error) -> str:
    return _(error.template, **error.values)


def _filled(template: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if isinstance(value, int):
            values[name] = _formats.number(value)
        elif isinstance(value, date):
            values[name] = _formats.day(value)
    return fill(template.replace(OWN_NAME, _name), values)


# Translators: the direction of a move.
DIRECTIONS = {"L": N_("Left"), "U": N_("Up"), "R": N_("Right"), "D": N_("Down")}
