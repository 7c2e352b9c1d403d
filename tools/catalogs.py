"""Bring every catalog in locales/ up to date with the source: `python -m tools.catalogs`.

A language that is listed in `twenty48.i18n.languages` but has no catalog gets an empty one.
"""

from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from twenty48.i18n.languages import ENGLISH, LANGUAGES, babel_name

ROOT = Path(__file__).resolve().parent.parent
SOURCE_ROOTS = ("engine", "web", "console")
TEMPLATE = ROOT / "locales" / "twenty48.pot"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]

KEYWORDS = {"_": None, "N_": None, "Twenty48Error": None, "ngettext": (1, 2)}
_NOTE = "Translators:"
# Fixed, so that an update with no change of text changes no file.
_DATE = datetime(2026, 12, 25, tzinfo=UTC)
_TEMPLATE_HEADER = "# The messages of Twenty48, extracted by tools/catalogs.py."
_HEADER = """\
# Twenty48 in {language}. Model-translated, and not checked by a native speaker.
# To correct it, edit this file and open a pull request, or open an issue that
# quotes the message. docs/languages.md explains how."""


def catalog_path(code: str) -> Path:
    return ROOT / "locales" / code / "LC_MESSAGES" / "twenty48.po"


def extract() -> Catalog:
    template = _new_catalog(None)
    for root in SOURCE_ROOTS:
        for source in sorted((ROOT / root).rglob("*.py")):
            found = extract_from_file("python", source, KEYWORDS, [_NOTE], strip_comment_tags=True)
            for _line, message, notes, _context in found:
                template.add(message, auto_comments=notes)
    return template


def read(code: str) -> Catalog:
    if not catalog_path(code).exists():
        return _new_catalog(code)
    with catalog_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=110, no_location=True, ignore_obsolete=True)


def main() -> None:
    template = extract()
    write(TEMPLATE, template)
    for code in TRANSLATED:
        catalog = read(code)
        catalog.update(template, no_fuzzy_matching=True)
        write(catalog_path(code), catalog)
        if missing := sum(not all(forms(message.string)) for message in catalog if message.id):
            print(f"{code}: {missing} to translate")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message or its translation as a list, whether or not it has plural forms."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def _new_catalog(code: str | None) -> Catalog:
    catalog = Catalog(
        locale=babel_name(code) if code else None,
        project="Twenty48",
        version="1",
        msgid_bugs_address="the project's issue tracker",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="Model-translated",
        language_team="none",
        fuzzy=False,
    )
    name = catalog.locale.english_name if catalog.locale else None
    catalog.header_comment = _HEADER.format(language=name) if name else _TEMPLATE_HEADER
    return catalog


if __name__ == "__main__":
    main()
