"""Every catalog is complete and sound."""

import ast
import re
import unicodedata
from functools import cache
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from tools import catalogs
from tools.catalogs import TRANSLATED, forms
from twenty48.i18n import text
from twenty48.i18n.languages import babel_name

SCRIPTS = {
    **dict.fromkeys(("ar", "fa", "ur"), ("ARABIC",)),
    **dict.fromkeys(("bg", "ru", "uk"), ("CYRILLIC",)),
    **dict.fromkeys(("hi", "mr"), ("DEVANAGARI",)),
    **dict.fromkeys(("zh-Hans", "zh-Hant"), ("CJK",)),
    "bn": ("BENGALI",),
    "el": ("GREEK",),
    "gu": ("GUJARATI",),
    "he": ("HEBREW",),
    "ja": ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC"),
    "ko": ("HANGUL",),
    "pa": ("GURMUKHI",),
    "ta": ("TAMIL",),
    "te": ("TELUGU",),
    "th": ("THAI",),
}
PLACEHOLDER = re.compile(r"\{\w+\}")
NAMES = re.compile(
    r"Twenty48|JavaScript|WebAssembly|Safari|iPhone|iPad|Zip|UTC|MB|QWERTY|W A S D"
    r"|Python|[Ee]xpectimax|choose\(cells, legal\)|[a-z]+\(\)"
    r"|(?<![A-Za-z])([LURD]|LR|return|TRIES|DEPTH)(?![A-Za-z])"
)

template = cache(catalogs.extract)
each_language = pytest.mark.parametrize("code", TRANSLATED)


@cache
def messages(code):
    return [message for message in catalogs.read(code) if message.id]


def ids(catalog):
    return {message.id for message in catalog if message.id}


def words_of(translation):
    return NAMES.sub("", PLACEHOLDER.sub("", translation))


def test_the_template_is_up_to_date():
    with catalogs.TEMPLATE.open("rb") as file:
        assert ids(read_po(file)) == ids(template()), "run: python -m tools.catalogs"


@each_language
def test_no_message_is_missing_or_fuzzy(code):
    assert ids(messages(code)) == ids(template())
    assert [m.id for m in messages(code) if m.fuzzy or not all(forms(m.string))] == []


@each_language
def test_the_header_says_how_it_was_made(code):
    catalog = catalogs.read(code)
    assert not catalog.fuzzy
    assert "translated" in catalog.header_comment
    assert "Glossary" in catalog.header_comment


@each_language
def test_placeholders_survive(code):
    for message in messages(code):
        wanted = set(PLACEHOLDER.findall(forms(message.id)[-1]))
        *earlier, last = (set(PLACEHOLDER.findall(form)) for form in forms(message.string))
        assert last == wanted, message.id
        # Arabic and Hebrew have words for "one day" and "two days" that need no number.
        assert all(found == wanted or (code in ("ar", "he") and not found) for found in earlier), message.id


@each_language
def test_the_name_of_the_game_is_spelt_so_that_a_fork_can_replace_it(code):
    named = [message for message in messages(code) if text.OWN_NAME in forms(message.id)[0]]
    assert named
    assert [m.id for m in named if not all(text.OWN_NAME in form for form in forms(m.string))] == []


@each_language
def test_plural_forms_are_those_of_the_language(code):
    catalog, rule = catalogs.read(code), get_plural(babel_name(code))
    assert (catalog.num_plurals, catalog.plural_expr) == (rule.num_plurals, rule.plural_expr)
    assert {len(forms(m.string)) for m in messages(code) if m.pluralizable} == {rule.num_plurals}


@each_language
def test_text_is_in_the_script_of_the_language(code):
    scripts = SCRIPTS.get(code, ("LATIN", "MASCULINE", "FEMININE"))
    for message in messages(code):
        letters = [letter for letter in words_of("".join(forms(message.string))) if letter.isalpha()]
        foreign = [each for each in letters if not unicodedata.name(each).startswith((*scripts, "MODIFIER"))]
        assert foreign == [], message.id


@each_language
def test_no_sentence_is_left_in_english(code):
    same = [m.id for m in messages(code) if m.string == m.id]
    assert [each for each in same if len(re.findall(r"[A-Za-z]+", words_of(each))) > 2] == []
    assert len(same) < len(messages(code)) / 10


def test_a_missing_message_falls_back_to_english():
    catalog, compiled = catalogs.read("de"), BytesIO()
    del catalog["Undo"]
    write_mo(compiled, catalog)
    text.use_catalog(compiled.getvalue())
    try:
        assert (text._("Undo"), text._("New game")) == ("Undo", "Neues Spiel")
    finally:
        text.use_catalog(None)


def test_extraction_misses_no_message():
    """Babel does not look inside f-strings."""
    known = {forms(message_id)[0] for message_id in ids(template())}
    sources = [source for root in catalogs.SOURCE_ROOTS for source in (catalogs.ROOT / root).rglob("*.py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source.read_bytes()))]
    calls = [node for node in nodes if getattr(getattr(node, "func", None), "id", "") in catalogs.KEYWORDS]
    firsts = [call.args[0] for call in calls]
    assert {first.value for first in firsts if isinstance(first, ast.Constant)} == known
    assert [ast.unparse(first) for first in firsts if isinstance(first, ast.JoinedStr)] == []
