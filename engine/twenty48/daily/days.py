"""What a player has made of each day's board: its crown, its stars, its attempts and its best."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from twenty48.daily.calendar import FIRST_DAY, SEASONS, Season
from twenty48.storage.fields import Data, require
from twenty48.storage.kinds import Kind, Saves


class Crowns(NamedTuple):
    """One bit for each day, so that a streak of ten years is as quick to find as one of a day."""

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


STAR_TILES = (512, 1024, 2048)
UNCOUNTED = "uncounted"
"""Among a day's attempts, it stands for one or more whose number is unknown."""
_BOARD_AND_IDS = re.compile(r"([0-9a-z]{16})?( [0-9a-z]+)*")
MONTH_NAMES = r"2[0-9]{3}-(0[1-9]|1[0-2])"


def stars_for(tile: int) -> int:
    return sum(tile >= star_tile for star_tile in STAR_TILES)


class BestAttempt(NamedTuple):
    """The highest that any attempt has come. All of it describes one game, at one move."""

    score: int = 0
    moves: int = 0
    board: str = ""
    """A position code, or empty if the board is unknown."""
    number: int = 0
    """Which of the day's attempts it was, or 0 if that is unknown."""
    without_undo: bool = False


class Day(NamedTuple):
    is_crowned: bool = False
    stars: int = 0
    best: BestAttempt = BestAttempt()
    attempts: tuple[str, ...] = ()
    """The end of each attempt's game id, so that those of two devices add up."""

    def merged(self, other: "Day") -> "Day":
        return Day(
            self.is_crowned or other.is_crowned,
            max(self.stars, other.stars),
            max(self.best, other.best),
            tuple(sorted({*self.attempts, *other.attempts})),
        )


Month = dict[int, Day]
"""By the day's number."""


def _merge_months(ours: Month, theirs: Month) -> Month:
    return {**ours, **{number: day.merged(ours.get(number, day)) for number, day in theirs.items()}}


def _parse_day(values: Any) -> Day:
    is_crowned, stars, (score, moves, board, number, without_undo), attempts = values
    require(type(score + moves + number) is int and 0 <= stars <= len(STAR_TILES) and type(stars) is int)
    require(_BOARD_AND_IDS.fullmatch(" ".join([board, *attempts])))
    # A start reads up to 31 days, and this is quicker than calling the named tuples' classes.
    best = tuple.__new__(BestAttempt, (score, moves, board, number, without_undo is True))
    return tuple.__new__(Day, (is_crowned is True, stars, best, tuple(attempts)))


def _parse_crowns(data: Data) -> Crowns:
    crowns = Crowns(int(data["bits"], 16))
    require(crowns.bits > 0 and crowns.last_day >= FIRST_DAY)
    return crowns


# A day is stored as a list, which has no field names to repeat 365 times a year.
MONTHS: Kind[Month] = Kind(
    "daily.",
    {},
    lambda data: {int(number): _parse_day(day) for number, day in data["days"].items()},
    lambda month: {"days": month},
    _merge_months,
    MONTH_NAMES,
    makes_room=True,
)
CROWNS = Kind(
    "crowns",
    Crowns(),
    _parse_crowns,
    lambda crowns: {"bits": f"{crowns.bits:x}"},
    lambda ours, theirs: Crowns(ours.bits | theirs.bits),
    makes_room=True,
)


class Days:
    """A crown is kept twice, in its month and among all crowns, so no one damaged entry breaks a streak."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def on(self, day: date) -> Day:
        return self._saves.read(MONTHS, day.isoformat()[:7]).get(day.day, Day())

    def add(self, day: date, earned: Day) -> None:
        if earned.is_crowned:
            self._saves.write(CROWNS, self.crowns().with_days([day]))
        self._saves.add(MONTHS, {day.day: earned}, day.isoformat()[:7])

    def is_crowned(self, day: date) -> bool:
        return self.crowns().has(day)

    def crowns(self) -> Crowns:
        crowns = self._saves.read(CROWNS)
        if not crowns.total:
            crowns = crowns.with_days(self._crowned_in_months())
            self._saves.write(CROWNS, crowns)
        return crowns

    def _crowned_in_months(self) -> Iterator[date]:
        for name, month in self._saves.read_all(MONTHS).items():
            for number, day in month.items():
                with suppress(ValueError, OverflowError):  # The month has no such day.
                    if day.is_crowned and (when := date.fromisoformat(f"{name}-{number:02}")) >= FIRST_DAY:
                        yield when
