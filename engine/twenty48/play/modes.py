"""The kinds of game, and what each one allows."""

from typing import NamedTuple

from twenty48.i18n.text import N_
from twenty48.records.ledger import DAILY_CATEGORY
from twenty48.rules.recording import MOST_UNDOS
from twenty48.rules.rulesets import BOARDS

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
