"""The language that the player asked for, or else the system's."""

import locale
import os
import sys
from typing import NamedTuple

from twenty48.errors import excerpt
from twenty48.i18n import text
from twenty48.i18n.formats import Formats
from twenty48.i18n.languages import ENGLISH, LANGUAGES, match_language, negotiate, region_for
from twenty48_console.arguments import UsageError
from twenty48_console.letters import can_show


class Speech(NamedTuple):
    code: str
    region: str


# What the engine speaks until it is told otherwise.
_BUILT_IN = (Speech(ENGLISH, ""), Speech(ENGLISH, "US"))


def speak(chosen: str | None, encoding: str) -> Speech:
    """Switch messages and numbers to a language, or to English where `encoding` lacks its script."""
    tags = _system_tags()
    if chosen is not None:
        if match_language(chosen) is None:
            codes = ", ".join(sorted(LANGUAGES))
            raise UsageError(f"There is no language '{excerpt(chosen)}'. The languages are: {codes}.")
        tags.insert(0, chosen)
    code = negotiate(tags)
    if not can_show(LANGUAGES[code].name, encoding):
        code = ENGLISH
    region = region_for(code, tags)
    speech = Speech(code, region if region.isalnum() else "")
    if speech not in _BUILT_IN:
        from twenty48_console.catalogs import load_language

        catalog, pattern = load_language(*speech)
        text.use_catalog(catalog)
        text.use_formats(Formats(pattern))
    return speech


def terminal_encoding() -> str:
    """What curses can write. A UTF-8 locale that is not installed, as is common over SSH, still counts."""
    if sys.platform == "win32":
        return "utf-8"
    if _variable("LC_ALL", "LC_CTYPE", "LANG").lower().replace("-", "").endswith(".utf8"):
        for substitute in ("", "C.UTF-8", "en_US.UTF-8"):
            try:
                locale.setlocale(locale.LC_CTYPE, substitute)
            except locale.Error:
                continue
            break
    return locale.getencoding()


def _system_tags() -> list[str]:
    """In gettext's order of precedence."""
    tags = [*os.environ.get("LANGUAGE", "").split(":"), _variable("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        from ctypes import windll

        tags.append(locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return [tag for tag in tags if tag]


def _variable(*names: str) -> str:
    return next(filter(None, map(os.environ.get, names)), "")
