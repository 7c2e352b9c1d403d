"""Prepares each language for the page: its catalog, and what shows before Python is up."""

import io
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from babel import localedata
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from twenty48.i18n.babel_formats import number_pattern
from twenty48.i18n.catalog_files import catalog_path
from twenty48.i18n.languages import LANGUAGES, babel_name
from twenty48.i18n.text import use_catalog
from twenty48_web.build.assets import Assets
from twenty48_web.build.cache import cached
from twenty48_web.build.files import SiteError
from twenty48_web.build.first_screens import boot_text, first_screens
from twenty48_web.components.controls import loading_screen


@dataclass(frozen=True)
class Translations:
    catalog_urls: dict[str, str]
    opening_urls: dict[str, str]
    """For each language but English, a file with its first screens, boot text and number patterns."""
    english_opening: dict[str, object]


def add_translations(assets: Assets) -> Translations:
    catalog_urls, opening_urls = {}, {}
    for code in sorted(LANGUAGES.keys() - {"en"}):
        catalog = _compile_catalog(Path(catalog_path(code)))
        if catalog is not None:
            catalog_urls[code] = assets.add(f"languages/{code}.mo", catalog)
        opening = json.dumps(_opening(code, catalog), ensure_ascii=False, separators=(",", ":"))
        opening_urls[code] = assets.add(f"languages/{code}.json", opening.encode())
    return Translations(catalog_urls, opening_urls, _opening("en", None))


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


def _opening(code: str, catalog: bytes | None) -> dict[str, object]:
    use_catalog(catalog)
    try:
        screens = first_screens(code) | {"loading": loading_screen()}
        return {"screens": screens, "text": boot_text(), "numberPatterns": _number_patterns(code)}
    finally:
        use_catalog(None)


def _number_patterns(code: str) -> dict[str, tuple[str, int, int]]:
    """The language's way of grouping digits under "", and under a region's code where that differs."""
    language = babel_name(code)
    usual = number_pattern(language)
    patterns = {"": usual}
    for name in sorted(localedata.locale_identifiers()):
        parent, _, region = name.rpartition("_")
        if parent == language and not region.istitle() and (pattern := number_pattern(name)) != usual:
            patterns[region] = pattern
    return {key: (each.separator, each.first_group, each.other_groups) for key, each in patterns.items()}
