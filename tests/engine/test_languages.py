"""Choosing a language, and writing numbers, dates and messages in it."""

from collections.abc import Iterator
from datetime import date
from io import BytesIO

import pytest
from babel import localedata, numbers
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from twenty48 import Twenty48Error
from twenty48.daily.calendar import check_open
from twenty48.i18n import text
from twenty48.i18n.babel_formats import BabelFormats, number_pattern
from twenty48.i18n.formats import Formats
from twenty48.i18n.languages import LANGUAGES, babel_name, negotiate, region_for

MONDAY, SATURDAY, SUNDAY = 0, 5, 6
CHRISTMAS = date(2026, 12, 25)


def locales_of(code: str) -> dict[str, str]:
    """Each of Babel's locales for a language, with its region."""
    name = babel_name(code)
    parts = {locale: locale.rpartition("_") for locale in localedata.locale_identifiers()}
    return {name: ""} | {
        locale: region for locale, (language, _, region) in parts.items() if language == name
    }


@pytest.fixture
def polish() -> Iterator[None]:
    catalog = Catalog("pl")
    catalog.add(("{count} day", "{count} days"), ("{count} dzień", "{count} dni", "{count} wielu dni"))
    catalog.add("That daily board opens on {date} at midnight UTC.", "Od {date}.")
    catalog.add("Hello {name}", "Witaj {nmae} {")
    compiled = BytesIO()
    write_mo(compiled, catalog)
    text.use_catalog(compiled.getvalue())
    text.use_formats(BabelFormats("pl"))
    yield
    text.use_catalog(None)
    text.use_formats(Formats())


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh_TW.UTF-8", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("pt-PT", "pt"),
        ("pt-BR", "pt"),
        ("iw-IL", "he"),
        ("in", "id"),
        ("tl", "fil"),
        ("no", "nb"),
        ("de-DE-u-co-phonebk", "de"),
        ("de_DE@euro", "de"),
        ("FR-ca", "fr"),
        ("tlh,x-foo,es-419,en", "es"),
        ("C.UTF-8,POSIX,*,", "en"),
    ],
)
def test_tags_find_their_language(tags: str, code: str) -> None:
    assert negotiate(tags.split(",")) == code


@pytest.mark.parametrize(
    ("code", "tags", "region"),
    [
        ("de", "en-US,de-CH", "CH"),
        ("de", "de,en-GB", "GB"),
        ("zh-Hant", "zh-Hant-HK", "HK"),
        ("es", "es-419", "419"),
        ("de", "de-u-co-phonebk", ""),
    ],
)
def test_region(code: str, tags: str, region: str) -> None:
    assert region_for(code, tags.split(",")) == region


@pytest.mark.parametrize("code", LANGUAGES)
def test_numbers_agree_with_babel_in_every_region(code: str) -> None:
    for locale, region in locales_of(code).items():
        values = [0, 999, 1000, 12_345, 131_072]
        # Babel takes a pair of Swiss separators for quotes and drops them. The next test has that case.
        if numbers.get_group_symbol(locale) != "'":
            values += [3_325_944, 1_234_567_890]
        expected = [numbers.format_decimal(value, locale=locale) for value in values]
        assert list(map(BabelFormats(code, region).number, values)) == expected, locale
        assert list(map(Formats(number_pattern(locale)).number, values)) == expected, locale


def test_swiss_millions_keep_their_separators() -> None:
    assert BabelFormats("de", "CH").number(3_325_944) == "3'325'944"


def test_sign_is_not_grouped_as_a_digit() -> None:
    assert Formats().number(-100_000) == "-100,000"


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_writes_dates_and_durations(code: str) -> None:
    for region in ["ZZ", *locales_of(code).values()]:
        formats = BabelFormats(code, region)
        assert "25" in formats.day(CHRISTMAS)
        assert "25" in formats.short_day(CHRISTMAS)
        assert "2026" in formats.month(CHRISTMAS)
        assert "87" in formats.percent(0.866)
        assert "13" in formats.duration(13 * 3600)
        assert len({formats.weekday(number, "wide") for number in range(7)}) == 7


@pytest.mark.parametrize(
    ("code", "region", "weekday"),
    [
        ("en", "", SUNDAY),
        ("en", "US", SUNDAY),
        ("en", "GB", MONDAY),
        ("en", "IR", SATURDAY),
        ("de", "US", SUNDAY),
        ("de", "ZZ", MONDAY),
        ("fa", "", SATURDAY),
        ("ar", "", SATURDAY),
        ("ar", "SA", SUNDAY),
        ("zh-Hans", "", MONDAY),
        ("zh-Hant", "", SUNDAY),
        ("pa", "", SUNDAY),
    ],
)
def test_week_starts_by_territory(code: str, region: str, weekday: int) -> None:
    assert BabelFormats(code, region).first_weekday == weekday


@pytest.mark.parametrize(
    ("seconds", "shown"), [(0, "0 sec"), (59.9, "59 sec"), (3600, "1 hr"), (3725, "1 hr 2 min")]
)
def test_duration(seconds: float, shown: str) -> None:
    assert BabelFormats("en").duration(seconds) == shown


@pytest.mark.usefixtures("polish")
def test_messages_take_the_plurals_numbers_and_dates_of_the_language() -> None:
    days = [text.ngettext("{count} day", "{count} days", count) for count in (1, 22, 10_000)]
    assert days == ["1 dzień", "22 dni", "10\N{NO-BREAK SPACE}000 wielu dni"]
    with pytest.raises(Twenty48Error) as refusal:
        check_open(CHRISTMAS, today=date(2026, 12, 24))
    assert text.explain(refusal.value) == "Od 25 grudnia 2026."


@pytest.mark.usefixtures("polish")
def test_missing_or_faulty_translation_raises_nothing() -> None:
    assert text._("Bye {name}", name="{name}") == "Bye {name}"
    assert text._("Hello {name}", name="Zip") == "Witaj {nmae} {"
