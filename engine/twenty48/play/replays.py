"""Replays of recent games and of each board's best. Bounded, and first to go when storage is short."""

from collections.abc import Iterable
from typing import NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.play.slots import CATEGORIES
from twenty48.records.statistics import actions
from twenty48.rules.recording import decode, is_intact, is_newer
from twenty48.storage.entries import EXPENDABLE, Entries
from twenty48.storage.fields import Data, flat, require, timestamp, word

MOST_RECENT_GAMES = 20
MOST_RECENT_LETTERS = 60_000
_RECENT = EXPENDABLE + "recent"
_DATES = EXPENDABLE + "dates"
_BEST = EXPENDABLE + "best."
_STORED_CATEGORY = "page"


class PastGame(NamedTuple):
    id: str = ""
    at: int = 0
    category: str = ""
    score: int = 0
    tile: int = 0
    code: str = ""


class _Placed(NamedTuple):
    order: int
    """The game's time, unless the clock stood still or went back."""
    game: PastGame


class History:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def recent(self) -> list[PastGame]:
        """Newest first. A game on a board that this release lacks stays stored, but is passed over."""
        return [game for _order, game in self._placed() if _can_be_shown(game)]

    def best(self, category: str) -> PastGame | None:
        game = self._entries.read(_BEST + category, _parse)
        return game if game and _can_be_shown(game) else None

    def all(self) -> list[PastGame]:
        return [*self.recent(), *filter(None, map(self.best, CATEGORIES))]

    def add(self, game: PastGame, *, may_be_best: bool) -> None:
        placed = self._placed()
        if any(each.game._replace(at=game.at) == game for each in placed):
            return
        self._keep_recent([*placed, _Placed(max([game.at, *(each.order + 1 for each in placed)]), game)])
        if may_be_best:
            self.offer_best(game)

    def merge(self, other: "History") -> None:
        self._keep_recent([*self._placed(), *other._placed()])
        for best in filter(None, map(other.best, CATEGORIES)):
            self.offer_best(best)

    def offer_best(self, game: PastGame) -> None:
        best = self._entries.read(_BEST + game.category, _parse)
        # Of equal scores the first counts, whichever is imported first.
        if best is None or (game.score, -game.at, game) > (best.score, -best.at, best):
            self._entries.write(_BEST + game.category, _data(game), game)

    def _placed(self) -> list[_Placed]:
        dates = self._dates()
        return [_Placed(game.at, game._replace(at=dates.get(game.id, game.at))) for game in self._stored()]

    def _stored(self) -> list[PastGame]:
        """As stored, `at` holds the order."""
        return self._entries.read(_RECENT, lambda data: [_parse(game) for game in data["games"]]) or []

    def _dates(self) -> dict[str, int]:
        """The true time of each recent game whose order is something else."""
        return self._entries.read(_DATES, _parse_dates) or {}

    def _keep_recent(self, games: Iterable[_Placed]) -> None:
        kept: list[_Placed] = []
        room = MOST_RECENT_LETTERS
        for placed in sorted(_one_of_each(games), reverse=True):
            if len(placed.game.code) <= room and len(kept) < MOST_RECENT_GAMES:
                kept.append(placed)
                room -= len(placed.game.code)
        if (dates := {game.id: game.at for order, game in kept if order != game.at}) != self._dates():
            self._entries.write(_DATES, {"times": dates}, dates)
        if (stored := [game._replace(at=order) for order, game in kept]) != self._stored():
            self._entries.write(_RECENT, {"games": [_data(game) for game in stored]}, stored)


def _one_of_each(games: Iterable[_Placed]) -> Iterable[_Placed]:
    """Of a game's copies, the one that went furthest, in the place of the latest."""
    by_id: dict[str, _Placed] = {}
    for placed in sorted(set(games)):
        if other := by_id.get(placed.game.id):
            placed = placed._replace(game=max(placed.game, other.game, key=_progress))
        by_id[placed.game.id] = placed
    return by_id.values()


def _progress(game: PastGame) -> tuple[int, int, PastGame]:
    try:
        recording = decode(game.code)
    except Twenty48Error:
        return 0, game.score, game
    return actions(len(recording.moves), recording.undos), game.score, game


def _can_be_shown(game: PastGame) -> bool:
    return game.category in CATEGORIES and not is_newer(game.code)


def _data(game: PastGame) -> Data:
    return {_STORED_CATEGORY if name == "category" else name: value for name, value in game._asdict().items()}


def _parse(data: Data) -> PastGame:
    game = flat(PastGame, {**data, "category": data[_STORED_CATEGORY]})
    require(is_intact(game.code))
    return game._replace(at=timestamp(game.at))


def _parse_dates(data: Data) -> dict[str, int]:
    return {word(game_id): timestamp(at) for game_id, at in data["times"].items()}
