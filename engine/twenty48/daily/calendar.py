"""The daily board's dates: one board for the whole world, new at midnight UTC, and the festive weeks."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from twenty48.errors import Twenty48Error, excerpt
from twenty48.rules.position import Setup
from twenty48.rules.rulesets import CLASSIC

FIRST_DAY = date(2026, 10, 1)
_SIZE = 4
_HIGHEST_SCORE = 3_932_100
"""No game on a 4×4 board can score more."""
_EPOCH = date(1970, 1, 1)
_DAY = timedelta(days=1)
_DAY_SECONDS = 86_400


def day_at(timestamp: float) -> date:
    return _EPOCH + _DAY * int(timestamp // _DAY_SECONDS)


def minutes_to_next_day(timestamp: float) -> int:
    """Rounded up, so that it is never 0."""
    return int(-((timestamp % _DAY_SECONDS - _DAY_SECONDS) // 60))


def daily_setup(day: date) -> Setup:
    return Setup(CLASSIC, _SIZE, day.year * 10_000 + day.month * 100 + day.day)


def day_of(setup: Setup) -> date | None:
    """The day whose board this is, if any."""
    try:
        day = date(setup.seed // 10_000, setup.seed // 100 % 100, setup.seed % 100)
    except (ValueError, OverflowError):
        return None
    return day if day >= FIRST_DAY and setup == daily_setup(day) else None


def parse_day(text: str) -> date:
    """The date of a daily board, whether or not it has opened."""
    try:
        day = date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        day = None
    if day is None:
        raise Twenty48Error("“{text}” is not a date like 2026-12-25.", text=excerpt(text))
    _check_not_too_early(day)
    return day


def parse_month(text: str) -> date:
    """The first day of a month such as 2026-12."""
    if not re.fullmatch(r"(?!0000)[0-9]{4}-(0[1-9]|1[0-2])", text):
        raise Twenty48Error("“{text}” is not a month like 2026-12.", text=excerpt(text))
    return parse_day(f"{text}-01")


def parse_daily_score(text: str) -> int:
    """A score that a daily board can give, or 0 for any other text."""
    return int(text) if re.fullmatch(r"[0-9]{1,7}", text) and int(text) <= _HIGHEST_SCORE else 0


def check_open(day: date, today: date) -> None:
    _check_not_too_early(day)
    if day > today:
        raise Twenty48Error("That daily board opens on {date} at midnight UTC.", date=day)


def _check_not_too_early(day: date) -> None:
    if day < FIRST_DAY:
        raise Twenty48Error("That day is too early. The first daily board was on {date}.", date=FIRST_DAY)


CROWN = "crown"


class Season(NamedTuple):
    first: tuple[int, int]
    last: tuple[int, int]
    prize: str


SEASONS = (
    Season(first=(10, 26), last=(11, 1), prize="pumpkin"),
    Season(first=(12, 21), last=(12, 27), prize="present"),
)


def prize_for(day: date) -> str:
    month_and_day = (day.month, day.day)
    return next((season.prize for season in SEASONS if season.first <= month_and_day <= season.last), CROWN)
