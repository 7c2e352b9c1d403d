"""Slots. A slot is a place that keeps one game in hand: a board, a day, or a link's seed."""

from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import daily_setup, day_of, parse_day
from twenty48.play.modes import BOARD, DAILY, LINKED, Mode
from twenty48.records.ledger import CATEGORY_NUMBERS
from twenty48.rules.position import Setup, parse_board, parse_setup
from twenty48.rules.rulesets import BOARDS, CLASSIC

CATEGORIES = tuple(CATEGORY_NUMBERS)
"""Each category has bests and results of its own."""
CLASSIC_CATEGORIES = tuple(each for each in CATEGORIES if each == DAILY.name or BOARDS[each][0] is CLASSIC)


class Slot(NamedTuple):
    mode: Mode
    name: str
    setup: Setup | None = None
    """The setup of every game here, or None where each gets a random seed."""
    day: date | None = None
    """The date of a daily board."""

    @property
    def key(self) -> str:
        return f"{self.mode.name}.{self.name}"

    @property
    def has_records(self) -> bool:
        return self.mode.has_records

    @property
    def category(self) -> str:
        """Where its games count, if it has records."""
        return self.name if self.mode is BOARD else self.mode.name


def board_slot(board: str) -> Slot:
    parse_board(board)
    return Slot(BOARD, board)


def daily_slot(day: date) -> Slot:
    return Slot(DAILY, day.isoformat(), daily_setup(day), day)


def seeded_slot(setup: Setup) -> Slot:
    """A linked game, or the daily board if the seed is one's date."""
    day = day_of(setup)
    return daily_slot(day) if day else Slot(LINKED, setup.name, setup)


def parse_slot(key: str) -> Slot:
    """The inverse of `Slot.key`."""
    mode, _dot, name = key.partition(".")
    if mode == BOARD.name:
        slot = board_slot(name)
    else:
        slot = daily_slot(parse_day(name)) if mode == DAILY.name else seeded_slot(parse_setup(name))
    if slot.key != key:
        raise ValueError(f"no such slot: {key}")
    return slot
