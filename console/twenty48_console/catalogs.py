"""A language's compiled catalog and number pattern, cached so that only its first start imports Babel."""

import json
import os
from contextlib import suppress
from io import BytesIO
from zlib import crc32

from twenty48.app.formats import NumberPattern
from twenty48.app.languages import babel_name
from twenty48_console.files import write_atomically
from twenty48_console.home import data_folder
from twenty48_web.site.files import catalog_path


def load_language(code: str, region: str) -> tuple[bytes, NumberPattern]:
    """The catalog is empty for English."""
    path = catalog_path(code)
    source = path.read_bytes() if path.is_file() else b""
    cache = os.path.join(data_folder(), "cache", f"language-{code}-{region}".rstrip("-"))
    content = _read_cache(cache, source)
    if content is None:
        content = _compile(code, region, source)
        # Without a cache the game only starts more slowly.
        with suppress(OSError):
            os.makedirs(os.path.dirname(cache), exist_ok=True)
            write_atomically(cache, _seal(source, content) + b"\n" + content)
    pattern, _newline, catalog = content.partition(b"\n")
    return catalog, NumberPattern(*json.loads(pattern))


def _read_cache(path: str, source: bytes) -> bytes | None:
    try:
        with open(path, "rb") as file:
            seal, _newline, content = file.read().partition(b"\n")
    except OSError:
        return None
    return content if seal == _seal(source, content) else None


def _seal(source: bytes, content: bytes) -> bytes:
    """Changes with the .po file, and with any damage to the cache."""
    return b"%08x" % crc32(content, crc32(source))


def _compile(code: str, region: str, source: bytes) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    catalog = BytesIO()
    if source:
        write_mo(catalog, read_po(BytesIO(source)), use_fuzzy=False)
    return json.dumps(_number_pattern(code, region)).encode() + b"\n" + catalog.getvalue()


def _number_pattern(code: str, region: str) -> NumberPattern:
    from babel import localedata

    from twenty48.app.babel_formats import number_pattern

    regional = f"{babel_name(code)}_{region}"
    return number_pattern(regional if localedata.exists(regional) else babel_name(code))
