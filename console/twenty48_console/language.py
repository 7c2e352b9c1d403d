"""The language that the player asked for, or else the system's."""

import json
import locale
import os
import sys
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from zlib import crc32

from twenty48.errors import excerpt
from twenty48.i18n import text
from twenty48.i18n.catalog_files import catalog_path
from twenty48.i18n.formats import Formats, NumberPattern
from twenty48.i18n.languages import ENGLISH, LANGUAGES, match_language, negotiate, region_for
from twenty48_console.arguments import UsageError
from twenty48_console.files import write_atomically
from twenty48_console.saves import data_folder
from twenty48_console.text import can_show

_NUMBER_PATTERN = "number pattern"
"""The key under which a cached catalog also holds how its region groups digits."""


def use_language(chosen: str | None, encoding: str) -> tuple[str, str]:
    """Switch to a language, or to English where `encoding` lacks its script. Returns its code and region."""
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
    region = region if region.isalnum() else ""
    if (code, region) not in ((ENGLISH, ""), (ENGLISH, "US")):
        catalog = compiled_catalog(code, region)
        pattern = GNUTranslations(BytesIO(catalog)).gettext(_NUMBER_PATTERN)
        text.use_catalog(catalog)
        text.use_formats(Formats(NumberPattern(*json.loads(pattern))))
    return code, region


def compiled_catalog(code: str, region: str) -> bytes:
    """The .mo file, cached under its source's checksum so that only a language's first start needs Babel."""
    source = b"" if code == ENGLISH else Path(catalog_path(code)).read_bytes()
    cache = Path(data_folder(), "cache", f"{code}-{region}-{crc32(source):08x}.mo")
    with suppress(OSError):
        return cache.read_bytes()

    from babel.messages import mofile, pofile

    from twenty48.i18n.babel_formats import BabelFormats

    catalog, compiled = pofile.read_po(BytesIO(source)), BytesIO()
    catalog.add(_NUMBER_PATTERN, json.dumps(BabelFormats(code, region).pattern))
    mofile.write_mo(compiled, catalog, use_fuzzy=False)
    with suppress(OSError):  # Without a cache the game only starts more slowly.
        cache.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(str(cache), compiled.getvalue())
    return compiled.getvalue()


def _system_tags() -> list[str]:
    """In gettext's order of precedence."""
    usual = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), usual]
    if sys.platform == "win32":
        from ctypes import windll

        tags.append(locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return [tag for tag in tags if tag]
