"""Crowns and each day's best score, stored by month so that ten years cost a move nothing."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from twenty48.app.saves.entries import Entries
from twenty48.app.saves.fields import Data, require, whole

_DAYS = "days."


class Month(NamedTuple):
    crowns: frozenset[int] = frozenset()
    bests: Mapping[str, int] = {}


class Days:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def is_crowned(self, day: date) -> bool:
        return day.day in self._month(_name(day)).crowns

    def crown_finder(self) -> Callable[[date], bool]:
        """An `is_crowned` for many questions in a row: it reads each month once."""
        month = cache(self._month)
        return lambda day: day.day in month(_name(day)).crowns

    def best(self, day: date) -> int:
        return self._month(_name(day)).bests.get(str(day.day), 0)

    def crowned(self) -> list[date]:
        return [_day(name, number) for name, month in self._months() for number in sorted(month.crowns)]

    def credit(self, day: date, score: int, *, crowned: bool) -> None:
        self._raise(_name(day), Month(frozenset([day.day] if crowned else []), {str(day.day): score}))

    def merge(self, other: "Days") -> None:
        for name, month in other._months():
            self._raise(name, month)

    def _raise(self, name: str, added: Month) -> None:
        old = self._month(name)
        higher = {day: score for day, score in added.bests.items() if score > old.bests.get(day, 0)}
        if higher or not added.crowns <= old.crowns:
            new = Month(old.crowns | added.crowns, {**old.bests, **higher})
            self._entries.write(_DAYS + name, {"crowns": sorted(new.crowns), "bests": new.bests}, new)

    def _month(self, name: str) -> Month:
        return self._entries.read(_DAYS + name, partial(_parse_month, name)) or Month()

    def _months(self) -> list[tuple[str, Month]]:
        names = [key.removeprefix(_DAYS) for key in self._entries.keys(_DAYS)]
        return [(name, self._month(name)) for name in names]


def _name(day: date) -> str:
    return day.isoformat()[:7]


def _day(month_name: str, number: int) -> date:
    return date(int(month_name[:4]), int(month_name[5:]), number)


def _parse_month(name: str, data: Data) -> Month:
    bests = {str(int(day)): whole(score) for day, score in data["bests"].items()}
    month = Month(frozenset(map(whole, data["crowns"])), bests)
    numbers = [1, *month.crowns, *map(int, bests)]
    require(_name(_day(name, min(numbers))) == _name(_day(name, max(numbers))) == name)
    return month
