"""The kinds of game and what each allows, and the slots that each keep one game in hand."""

from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import daily_setup, day_of, parse_day
from twenty48.i18n.text import N_
from twenty48.records.ledger import CATEGORY_NUMBERS, DAILY_CATEGORY
from twenty48.rules.position import Setup, parse_board, parse_setup
from twenty48.rules.recording import MOST_UNDOS
from twenty48.rules.rulesets import BOARDS, CLASSIC

MOVES_WORTH_ASKING = 10
"""A player is asked before giving up an unfinished game of this many moves."""


class Mode(NamedTuple):
    name: str
    link: str
    """Its name in links, as in `#play=`."""
    title: str = ""
    """Without one, its games go by the name of their board."""
    has_records: bool = True
    undos: int = MOST_UNDOS - 1
    has_extra_undo: bool = True
    """Whether a break can earn one more undo."""
    has_hints: bool = True
    """Whether the coach may help: by a hint, or by a review of a game that is then undone."""
    kept: int = 7
    """How many games of this mode stay in hand."""
    asks_from: int = MOVES_WORTH_ASKING
    """An unfinished game of this many moves makes room for another only if the player agrees."""


BOARD = Mode("board", "play", kept=len(BOARDS))
DAILY = Mode(DAILY_CATEGORY, "daily", N_("Daily board"), has_extra_undo=False, has_hints=False, asks_from=1)
# Translators: a game that was opened from a link.
LINKED = Mode("linked", "game", N_("Linked game"), has_records=False)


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
