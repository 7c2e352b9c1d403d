"""Numbers, dates and durations while Babel is not loaded. `BabelFormats` takes over once it is."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple


class NumberPattern(NamedTuple):
    """How a locale groups digits, as Babel reports it."""

    separator: str = ","
    first_group: int = 3
    other_groups: int = 3


class Formats:
    is_localized = False
    first_weekday = 0

    def __init__(self, pattern: NumberPattern | None = None, short_days: Sequence[str] = ()) -> None:
        """`short_days` has a template for each month, such as "Dec {day}, {year}"."""
        self.pattern = pattern or NumberPattern()
        self._short_days = short_days

    def number(self, value: int) -> str:
        sign, digits = "-" * (value < 0), str(abs(value))
        separator, size, next_size = self.pattern
        grouped = ""
        while len(digits) > size:
            digits, grouped = digits[:-size], separator + digits[-size:] + grouped
            size = next_size
        return sign + digits + grouped

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def day(self, day: date) -> str:
        return day.isoformat()

    def short_day(self, day: date) -> str:
        if not self._short_days:
            return day.isoformat()
        return self._short_days[day.month - 1].format(day=day.day, year=day.year)

    def month(self, day: date) -> str:
        return day.isoformat()[:7]

    def weekday(self, number: int, width: str) -> str:
        """Weekday `number`, Monday being 0, in one of Babel's widths."""
        return str(number + 1)

    def duration(self, seconds: float) -> str:
        hours, minutes = divmod(int(seconds) // 60, 60)
        return f"{hours}:{minutes:02}"


def formats_without_babel(table: Sequence[Sequence[Any]], region: str) -> Formats:
    """A row of a language's `table` has regions, their number pattern and short days. The first is usual."""
    _regions, pattern, short_days = ([row for row in table if region in row[0]] or table)[0]
    return Formats(NumberPattern(*pattern), short_days)
