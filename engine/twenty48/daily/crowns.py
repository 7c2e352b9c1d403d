"""The crowned days, one bit each, so that a streak of ten years is as quick to find as one of a day."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from twenty48.daily.calendar import FIRST_DAY, SEASONS, Season


class Crowns(NamedTuple):
    bits: int = 0
    """Bit `n` stands for the day `n` days after the first daily board."""

    @property
    def total(self) -> int:
        return self.bits.bit_count()

    @property
    def last_day(self) -> date:
        return FIRST_DAY + timedelta(self.bits.bit_length() - 1)

    def has(self, day: date) -> bool:
        return day >= FIRST_DAY and bool(self.bits >> _number(day) & 1)

    def days(self) -> list[date]:
        digits = reversed(f"{self.bits:b}")
        return [FIRST_DAY + timedelta(number) for number, digit in enumerate(digits) if digit == "1"]

    def with_days(self, days: Iterable[date]) -> "Crowns":
        return Crowns(self.bits | sum(1 << _number(day) for day in set(days)))

    def streak(self, today: date) -> int:
        """The run of crowned days that ends today, or yesterday while today has no crown."""
        days_in_reach = max(0, _number(today) + self.has(today))
        gaps = ~self.bits & _lowest(days_in_reach)
        return days_in_reach - gaps.bit_length()

    def prizes(self) -> dict[str, int]:
        years = range(FIRST_DAY.year, self.last_day.year + 1)
        return {season.prize: sum(self._in_season(season, year) for year in years) for season in SEASONS}

    def _in_season(self, season: Season, year: int) -> int:
        first, last = (_number(date(year, *day)) for day in (season.first, season.last))
        return (self.bits & _lowest(last + 1) & ~_lowest(first)).bit_count()


def _number(day: date) -> int:
    return (day - FIRST_DAY).days


def _lowest(count: int) -> int:
    return (1 << max(0, count)) - 1
