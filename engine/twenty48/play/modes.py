"""The kinds of game, and what each one allows."""

from enum import Enum, auto
from typing import NamedTuple

from twenty48.records.ledger import DAILY_CATEGORY
from twenty48.rules.recording import MOST_UNDOS

MOVES_WORTH_ASKING = 10
"""A player is asked before giving up an unfinished game of this many moves."""


class Start(Enum):
    """Where a mode's new game begins."""

    RANDOM_SEED = auto()
    OWN_SEED = auto()
    """The slot names the seed, so every new game gets the same tiles."""


class Records(Enum):
    """Whose bests and statistics a game changes."""

    BOARD = auto()
    DAILY = auto()
    NONE = auto()


class Mode(NamedTuple):
    name: str
    start: Start
    records: Records
    undos: int = MOST_UNDOS - 1
    has_extra_undo: bool = True
    """Whether a break can earn one more undo."""
    has_hints: bool = True
    """Whether the coach may help: by a hint, or by a review of a game that is then undone."""
    kept: int = 7
    """How many games of this mode stay in hand."""
    asks_from: int = MOVES_WORTH_ASKING
    """An unfinished game of this many moves makes room for another only if the player agrees."""


BOARD = Mode("board", Start.RANDOM_SEED, Records.BOARD)
DAILY = Mode(
    DAILY_CATEGORY, Start.OWN_SEED, Records.DAILY, has_extra_undo=False, has_hints=False, asks_from=1
)
LINKED = Mode("linked", Start.OWN_SEED, Records.NONE)
