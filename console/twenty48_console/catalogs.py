"""A language's compiled catalog and number pattern, cached so that only its first start is slow.

The imports inside functions are what the cache saves: Babel, and the pathlib that finds a catalog.
"""

import json
import os
from contextlib import suppress
from io import BytesIO
from zlib import crc32

from twenty48.i18n.formats import NumberPattern
from twenty48.i18n.languages import babel_name
from twenty48_console.files import write_atomically
from twenty48_console.home import cache_folder


def load_language(code: str, region: str) -> tuple[bytes, NumberPattern]:
    """The catalog is empty for English."""
    cache = os.path.join(cache_folder(), f"language-{code}-{region}".rstrip("-"))
    seal, _newline, content = _read(cache).partition(b"\n")
    if seal != _seal(content):
        content = _compile(code, region)
        # Without a cache the game only starts more slowly.
        with suppress(OSError):
            os.makedirs(os.path.dirname(cache), exist_ok=True)
            write_atomically(cache, _seal(content) + b"\n" + content)
    _source_path, pattern, catalog = content.split(b"\n", 2)
    return catalog, NumberPattern(*json.loads(pattern))


def _compile(code: str, region: str) -> bytes:
    """A line with the path of the .po file, a line with the number pattern, and the catalog."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    from twenty48.i18n.catalog_files import catalog_path

    source_path, catalog = os.fsencode(catalog_path(code)), BytesIO()
    if source := _read(source_path):
        write_mo(catalog, read_po(BytesIO(source)), use_fuzzy=False)
    return b"\n".join([source_path, json.dumps(_number_pattern(code, region)).encode(), catalog.getvalue()])


def _number_pattern(code: str, region: str) -> NumberPattern:
    from babel import localedata

    from twenty48.i18n.babel_formats import number_pattern

    regional = f"{babel_name(code)}_{region}"
    return number_pattern(regional if localedata.exists(regional) else babel_name(code))


def _seal(content: bytes) -> bytes:
    """Differs for another installation, for a changed .po file, and for a damaged cache."""
    source_path = content.partition(b"\n")[0]
    return b"%08x" % crc32(os.fsencode(__file__) + _read(source_path) + content)


def _read(path: str | bytes) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (OSError, ValueError):  # Damage can put a null byte into a path.
        return b""
