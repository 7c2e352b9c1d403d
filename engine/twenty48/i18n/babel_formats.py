"""Numbers, dates and durations as Babel writes them for a language and a region."""

from datetime import date
from typing import Literal, cast

from babel import Locale, dates, localedata, numbers, units
from babel.core import get_global

from twenty48.i18n.formats import Formats, NumberPattern
from twenty48.i18n.languages import babel_name


def number_pattern(locale_name: str) -> NumberPattern:
    locale = Locale.parse(locale_name)
    return NumberPattern(numbers.get_group_symbol(locale), *locale.decimal_formats[None].grouping)


def _locale(code: str, region: str) -> Locale:
    regional = f"{babel_name(code)}_{region}"
    return Locale.parse(regional if region and localedata.exists(regional) else babel_name(code))


def _first_weekday(code: str, region: str) -> int:
    """A week starts by territory, whatever the language; with no region, by the language's likeliest."""
    likely = get_global("likely_subtags")
    name = babel_name(code)
    candidates = [f"{name}_{region}", f"en_{region}", likely.get(f"und_{region}", "")] if region else []
    for candidate in [*candidates, likely.get(name, likely.get(name.partition("_")[0], ""))]:
        parts = candidate.split("_")
        # Babel keeps `en_US` but `zh_Hans_CN`: the script is named only where a language has several.
        for known in (candidate, f"{parts[0]}_{parts[-1]}"):
            if candidate and localedata.exists(known):
                return Locale.parse(known).first_week_day
    return Locale.parse(name).first_week_day


class BabelFormats(Formats):
    is_localized = True

    def __init__(self, code: str, region: str = "") -> None:
        self._locale = _locale(code, region)
        # Scores change at every move, and the pattern is many times faster than `format_decimal`.
        super().__init__(number_pattern(str(self._locale)))
        self.first_weekday = _first_weekday(code, region)

    def percent(self, share: float) -> str:
        return numbers.format_percent(round(share, 2), locale=self._locale)

    def day(self, day: date) -> str:
        return dates.format_date(day, "long", self._locale)

    def short_day(self, day: date) -> str:
        return dates.format_date(day, "medium", self._locale)

    def month(self, day: date) -> str:
        pattern = self._locale.datetime_skeletons["yMMMM"]
        return dates.format_date(day, pattern.pattern, self._locale)

    def weekday(self, number: int, width: str) -> str:
        known_width = cast(Literal["narrow", "wide"], width)
        return str(dates.get_day_names(known_width, "stand-alone", self._locale)[number])

    def duration(self, seconds: float) -> str:
        hours, minutes = divmod(int(seconds) // 60, 60)
        parts = [(hours, "hour"), (minutes, "minute")]
        shown = [part for part in parts if part[0]] or [(int(seconds), "second")]
        return " ".join(
            units.format_unit(amount, f"duration-{unit}", "short", locale=self._locale)
            for amount, unit in shown
        )
