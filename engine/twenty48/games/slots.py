"""The places where a game in hand is kept, and which records each one counts toward."""

from datetime import date
from typing import NamedTuple

from twenty48.progress.daily import daily_setup, day_of, parse_day
from twenty48.rules.game import Setup, parse_board, parse_setup
from twenty48.rules.rulesets import BOARDS, CLASSIC

DAILY = "daily"
PAGES = (*BOARDS, DAILY)
"""Everything with its own records and its own page in Statistics."""
CLASSIC_PAGES = tuple(page for page in PAGES if page == DAILY or BOARDS[page][0] is CLASSIC)


class Slot(NamedTuple):
    kind: str
    name: str
    page: str | None = None
    """Whose records it changes, if any."""
    setup: Setup | None = None
    """Set where every new game has the same seed."""
    day: date | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.name}"


PRACTICE = Slot("practice", "last")


def board_slot(board: str) -> Slot:
    parse_board(board)
    return Slot("board", board, page=board)


def daily_slot(day: date) -> Slot:
    return Slot(DAILY, day.isoformat(), page=DAILY, setup=daily_setup(day), day=day)


def seeded_slot(setup: Setup) -> Slot:
    """A linked game, or the daily board if the seed is one's date."""
    day = day_of(setup)
    return daily_slot(day) if day else Slot("linked", setup.name, setup=setup)


def parse_slot(key: str) -> Slot:
    """The inverse of `Slot.key`."""
    kind, _dot, name = key.partition(".")
    if kind == "board":
        slot = board_slot(name)
    elif kind == DAILY:
        slot = daily_slot(parse_day(name))
    else:
        slot = seeded_slot(parse_setup(name)) if kind == "linked" else PRACTICE
    if slot.key != key:
        raise ValueError(f"no such slot: {key}")
    return slot
