"""Replays of recent games and of each board's best. Bounded, and first to go when storage is short."""

from collections.abc import Iterable
from typing import NamedTuple

from twenty48.games.slots import CATEGORIES
from twenty48.saves.entries import EXPENDABLE, Entries
from twenty48.saves.fields import Data, flat, require, timestamp

MOST_RECENT_GAMES = 20
MOST_RECENT_LETTERS = 60_000
_RECENT = EXPENDABLE + "recent"
_BEST = EXPENDABLE + "best."
_STORED_CATEGORY = "page"


class PastGame(NamedTuple):
    id: str = ""
    at: int = 0
    category: str = ""
    score: int = 0
    tile: int = 0
    code: str = ""


class History:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def recent(self) -> list[PastGame]:
        """Newest first."""
        return self._entries.read(_RECENT, lambda data: [_parse(game) for game in data["games"]]) or []

    def best(self, category: str) -> PastGame | None:
        return self._entries.read(_BEST + category, _parse)

    def all(self) -> list[PastGame]:
        return [*self.recent(), *filter(None, map(self.best, CATEGORIES))]

    def add(self, game: PastGame, *, may_be_best: bool) -> None:
        recent = self.recent()
        if any(each._replace(at=game.at) == game for each in recent):
            return
        game = game._replace(at=max([game.at, *(each.at + 1 for each in recent)]))
        self._keep_recent([*recent, game])
        if may_be_best:
            self.offer_best(game)

    def merge(self, other: "History") -> None:
        self._keep_recent([*self.recent(), *other.recent()])
        for best in filter(None, map(other.best, CATEGORIES)):
            self.offer_best(best)

    def _keep_recent(self, games: Iterable[PastGame]) -> None:
        latest = {game.id: game for game in sorted(games)}
        kept: list[PastGame] = []
        room = MOST_RECENT_LETTERS
        for game in sorted(latest.values(), key=lambda game: (game.at, game.id), reverse=True):
            if len(game.code) <= room and len(kept) < MOST_RECENT_GAMES:
                kept.append(game)
                room -= len(game.code)
        if kept != self.recent():
            self._entries.write(_RECENT, {"games": [_data(game) for game in kept]}, kept)

    def offer_best(self, game: PastGame) -> None:
        best = self.best(game.category)
        if best is None or game.score > best.score:
            self._entries.write(_BEST + game.category, _data(game), game)


def _data(game: PastGame) -> Data:
    return {_STORED_CATEGORY if name == "category" else name: value for name, value in game._asdict().items()}


def _parse(data: Data) -> PastGame:
    game = flat(PastGame, {**data, "category": data[_STORED_CATEGORY]})
    require(game.category in CATEGORIES)
    return game._replace(at=timestamp(game.at))
