"""Festive weeks, whose daily boards give something other than a plain crown."""

from datetime import date
from typing import NamedTuple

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
