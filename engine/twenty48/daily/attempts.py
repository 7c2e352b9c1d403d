"""A day's stars, and the attempts on its board."""

from collections.abc import Mapping
from typing import NamedTuple

_UNCOUNTED = "uncounted"
"""Stands for the attempts that were made before attempts were counted."""
_ID_LETTERS = 6
"""The end of a game's id is enough to tell it from the others of its day."""


class Showing(NamedTuple):
    """How far an attempt came."""

    score: int = 0
    board: str = ""
    """A position code."""
    attempt: int = 0
    """Its number, or 0 if it was not counted."""


class Attempts(NamedTuple):
    numbers: Mapping[str, int] = {}
    best: Showing = Showing()

    @property
    def are_all_counted(self) -> bool:
        return _UNCOUNTED not in self.numbers

    def number_of(self, game_id: str) -> int:
        """This is 0 for a game that was not counted."""
        return self.numbers.get(game_id[-_ID_LETTERS:], 0)

    def with_game(self, game_id: str, *, was_played: bool) -> "Attempts":
        earlier = self.numbers or ({_UNCOUNTED: 1} if was_played else {})
        return self._replace(numbers={game_id[-_ID_LETTERS:]: len(earlier) + 1, **earlier})

    def merged(self, other: "Attempts") -> "Attempts":
        numbers = dict(self.numbers)
        for name, number in other.numbers.items():
            numbers[name] = max(number, numbers.get(name, 0))
        return Attempts(numbers, max(self.best, other.best))


STAR_TILES = (512, 1024, 2048)


def stars_for(tile: int) -> int:
    return sum(tile >= star_tile for star_tile in STAR_TILES)
