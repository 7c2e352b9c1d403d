"""Crowns and each day's best score, stored so that ten years cost a move and a start nothing."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from twenty48.daily.calendar import FIRST_DAY
from twenty48.daily.crowns import Crowns
from twenty48.storage.entries import Entries
from twenty48.storage.fields import Data, require, whole

_CROWNS = "crowns"
_DAYS = "days."
_DAY_NUMBERS = {str(number) for number in range(1, 32)}


class Month(NamedTuple):
    crowns: frozenset[int] = frozenset()
    bests: Mapping[str, int] = {}


class Days:
    """A crown is kept twice, in its month and among all crowns, so no one damaged entry breaks a streak."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def crowns(self) -> Crowns:
        crowns = self._entries.read(_CROWNS, _parse_crowns)
        if crowns is None:
            days = (_day(name, number) for name, month in self._months() for number in month.crowns)
            crowns = Crowns().with_days(days)
            if crowns.total:
                self._save_crowns(crowns)
        return crowns

    def is_crowned(self, day: date) -> bool:
        return self.crowns().has(day)

    def crowned(self) -> list[date]:
        return self.crowns().days()

    def best(self, day: date) -> int:
        return self._month(_name(day)).bests.get(str(day.day), 0)

    def credit(self, day: date, score: int, *, crowned: bool) -> None:
        if crowned:
            self._add_crowns(Crowns().with_days([day]))
        self._raise(_name(day), Month(frozenset([day.day] if crowned else []), {str(day.day): score}))

    def merge(self, other: "Days") -> None:
        self._add_crowns(other.crowns())
        for name, month in other._months():
            self._raise(name, month)

    def check(self) -> None:
        self.crowns()
        self._months()

    def _add_crowns(self, added: Crowns) -> None:
        old = self.crowns()
        if added.bits & ~old.bits:
            self._save_crowns(Crowns(old.bits | added.bits))

    def _save_crowns(self, crowns: Crowns) -> None:
        self._entries.write(_CROWNS, {"bits": f"{crowns.bits:x}"}, crowns)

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


def _parse_crowns(data: Data) -> Crowns:
    crowns = Crowns(int(data["bits"], 16))
    require(crowns.bits > 0 and crowns.last_day >= FIRST_DAY)
    return crowns


def _parse_month(name: str, data: Data) -> Month:
    bests = {day: whole(score) for day, score in data["bests"].items()}
    month = Month(frozenset(map(whole, data["crowns"])), bests)
    last = _day(name, max(month.crowns, default=1))
    require(last >= FIRST_DAY and _name(last) == name)
    require(0 not in month.crowns and bests.keys() <= _DAY_NUMBERS)
    return month
