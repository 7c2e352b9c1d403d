"""Prepares each language for the page: its catalog, and what shows before Python is up."""

import ast
import io
import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from babel import localedata
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.catalog_files import catalog_path
from twenty48.i18n.formats import NumberPattern
from twenty48.i18n.languages import LANGUAGES, babel_name
from twenty48.i18n.text import OWN_NAME, _, use_catalog
from twenty48_web.build.assets import Assets
from twenty48_web.build.cache import cached
from twenty48_web.build.files import SiteError
from twenty48_web.build.first_screens import boot_text, first_screens, game_stages
from twenty48_web.components.controls import loading_screen


@dataclass(frozen=True)
class Translations:
    catalog_urls: dict[str, str]
    first_screen_urls: dict[str, str]
    """For each language but English, a file with all that the page needs of it before Pyodide is up."""
    english: dict[str, object]


def add_translations(assets: Assets, opening_script: str) -> Translations:
    said = {node.value for node in ast.walk(ast.parse(opening_script)) if isinstance(node, ast.Constant)}
    messages = sorted(each for each in said if isinstance(each, str) and each)
    catalog_urls, first_screen_urls = {}, {}
    for code in sorted(LANGUAGES.keys() - {"en"}):
        catalog = _compile_catalog(Path(catalog_path(code)))
        if catalog is not None:
            # The offline copy holds every catalog, and hosts do not compress this type of file.
            catalog_urls[code] = str(assets.add_packed(f"languages/{code}.mo", catalog)["url"])
        parts = json.dumps(_first_parts(code, catalog, messages), ensure_ascii=False, separators=(",", ":"))
        first_screen_urls[code] = assets.add(f"languages/{code}.json", parts.encode())
    return Translations(catalog_urls, first_screen_urls, _first_parts("en", None, messages))


def _compile_catalog(source: Path) -> bytes | None:
    if not source.is_file():
        return None

    def make(folder: Path) -> None:
        try:
            catalog = read_po(io.BytesIO(source.read_bytes()), abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise SiteError(f"{source} is not a valid catalog ({error}). Fix it and build again.") from error
        # Where a header has no date, Babel writes the present time, and no two builds would be alike.
        catalog.creation_date = catalog.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
        with (folder / "catalog.mo").open("wb") as out:
            write_mo(out, catalog)

    return (cached(f"catalogs/{source.parent.parent.name}", [source], make) / "catalog.mo").read_bytes()


def _first_parts(code: str, catalog: bytes | None, messages: list[str]) -> dict[str, object]:
    use_catalog(catalog)
    try:
        return {
            "screens": first_screens(code) | {"loading": loading_screen()},
            "stages": game_stages(),
            "text": boot_text(),
            "messages": {each: _(each) for each in messages if each not in (_(each), OWN_NAME)},
            "formats": formats_table(code),
        }
    finally:
        use_catalog(None)


def formats_table(code: str) -> list[tuple[list[str], NumberPattern, tuple[str, ...]]]:
    """Babel's numbers and short dates in each region of a language, for `formats_without_babel`."""
    names = (name.rpartition("_") for name in sorted(localedata.locale_identifiers()))
    regions = [region for parent, _, region in names if parent == babel_name(code) and not region.istitle()]
    rows: dict[tuple[NumberPattern, tuple[str, ...]], list[str]] = {}
    for region in ("", *regions):
        formats = BabelFormats(code, region)
        day = "{day:02}" if "03" in formats.short_day(date(1999, 12, 3)) else "{day}"
        samples = (formats.short_day(date(1999, month, 28)) for month in range(1, 13))
        short_days = tuple(each.replace("1999", "{year}").replace("28", day) for each in samples)
        rows.setdefault((formats.pattern, short_days), []).append(region)
    return [(sharing, *row) for row, sharing in rows.items()]
