"""A day's stars, and the log of the attempts on its board."""

from collections.abc import Mapping
from typing import NamedTuple

STAR_TILES = (512, 1024, 2048)
_UNCOUNTED = "uncounted"
"""Stands for the attempts that were made before attempts were counted."""


def stars_for(tile: int) -> int:
    return sum(tile >= star_tile for star_tile in STAR_TILES)


class Showing(NamedTuple):
    """How far an attempt came."""

    score: int = 0
    board: str = ""
    """A position code."""
    attempt: int = 0
    """Its number, or 0 if it was not counted."""


class DayLog(NamedTuple):
    stars: int = 0
    attempts: Mapping[str, int] = {}
    """Each attempt's number, by the id of its game."""
    best: Showing = Showing()

    @property
    def is_complete(self) -> bool:
        """Whether it has seen every attempt of its day."""
        return bool(self.attempts) and _UNCOUNTED not in self.attempts

    def with_attempt(self, game_id: str, *, was_played: bool) -> "DayLog":
        earlier = self.attempts or ({_UNCOUNTED: 1} if was_played else {})
        return self._replace(attempts={**earlier, game_id: earlier.get(game_id, len(earlier) + 1)})

    def merged(self, other: "DayLog") -> "DayLog":
        attempts = dict(self.attempts)
        for game_id, number in other.attempts.items():
            attempts[game_id] = max(number, attempts.get(game_id, 0))
        return DayLog(max(self.stars, other.stars), attempts, max(self.best, other.best))
