"""The replays that a profile keeps: those of its recent games, and of each category's best."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from twenty48.daily.calendar import day_of
from twenty48.errors import Twenty48Error
from twenty48.records.ledger import CATEGORY_NAMES, CATEGORY_NUMBERS, DAILY_CATEGORY, progress
from twenty48.rules.recording import decode, header_of, is_readable
from twenty48.storage.entries import RECENT_REPLAYS, REPLAYS
from twenty48.storage.fields import Data, require, timestamp
from twenty48.storage.kinds import Kind, Saves

MOST_RECENT_GAMES = 20
MOST_RECENT_LETTERS = 60_000


class PastGame(NamedTuple):
    order: int = 0
    """From `Profile.stamp`."""
    id: str = ""
    at: int = 0
    """What the clock said."""
    category: str = ""
    score: int = 0
    tile: int = 0
    code: str = ""

    @property
    def day(self) -> date | None:
        """The date of its daily board."""
        return day_of(header_of(self.code).setup) if self.category == DAILY_CATEGORY else None


_FIELDS = itemgetter(*PastGame._fields)
_TYPES = tuple(map(type, PastGame()))


def parse_past_game(data: Data) -> PastGame:
    game = PastGame(*_FIELDS(data | {"at": timestamp(data["at"])}))
    require(tuple(map(type, game)) == _TYPES)
    return game


def _newest(games: Iterable[PastGame]) -> list[PastGame]:
    by_id: dict[str, PastGame] = {}
    for game in sorted(games):
        if (earlier := by_id.get(game.id, game)) != game:
            game = max(game, earlier, key=_progress)._replace(order=game.order)
        by_id[game.id] = game
    kept: list[PastGame] = []
    room = MOST_RECENT_LETTERS
    for game in sorted(by_id.values(), reverse=True):
        if len(game.code) <= room and len(kept) < MOST_RECENT_GAMES:
            kept.append(game)
            room -= len(game.code)
    return kept


def _progress(game: PastGame) -> tuple[int, int, PastGame]:
    try:
        recording = decode(game.code)
    except Twenty48Error:
        return 0, game.score, game
    return progress(len(recording.moves), recording.undos), game.score, game


def _better(ours: PastGame, theirs: PastGame) -> PastGame:
    """Of two games with one score the first counts, and of two states of one game the later."""
    if ours.id == theirs.id and ours.score == theirs.score:
        return max(ours, theirs, key=_progress)
    return max(ours, theirs, key=lambda game: (bool(game.code), game.score, -game.order, game))


RECENT: Kind[list[PastGame]] = Kind(
    RECENT_REPLAYS,
    [],
    lambda data: list(map(parse_past_game, data["games"])),
    lambda games: {"games": [game._asdict() for game in games]},
    lambda ours, theirs: _newest([*ours, *theirs]),
)
BEST = Kind(REPLAYS + "best.", PastGame(), parse_past_game, PastGame._asdict, _better, CATEGORY_NAMES)


class Replays:
    """A replay that is damaged, or on a board that this release lacks, stays stored, but is passed over."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def recent(self) -> list[PastGame]:
        """Newest first."""
        return list(filter(_can_be_shown, self._saves.read(RECENT)))

    def best(self, category: str) -> PastGame | None:
        game = self._saves.read(BEST, category)
        return game if _can_be_shown(game) else None

    def all(self) -> list[PastGame]:
        return [*self.recent(), *filter(None, map(self.best, CATEGORY_NUMBERS))]


@lru_cache(maxsize=2 * MOST_RECENT_GAMES)
def _can_be_shown(game: PastGame) -> bool:
    """A code's checksum is slow to test, so that waits until the replay is wanted."""
    return game.category in CATEGORY_NUMBERS and is_readable(game.code)
