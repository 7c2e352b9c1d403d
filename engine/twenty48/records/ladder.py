"""A board's ladder of tiles: when each was first made, and how far the latest games came."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from twenty48.records.statistics import RECENT_RESULTS
from twenty48.rules.board import is_tile
from twenty48.rules.position import Setup
from twenty48.storage.fields import Data, flat, require, timestamp
from twenty48.storage.kinds import Kind

FIRST_CHEERED_TILE = 512
UNDATED = 0
"""The time of a tile from before times were kept. It is earlier than any other, so a merge keeps it."""
_LOWEST_TILE = 32


class Reach(NamedTuple):
    """The biggest tile of a game that was counted."""

    at: int = 0
    id: str = ""
    tile: int = 0


class Ladder(NamedTuple):
    first_made: Mapping[int, int] = {}
    """When each tile was first made."""
    games: tuple[Reach, ...] = ()
    """Oldest first."""

    def climbed_to(self, biggest: int, at: int) -> "Ladder":
        """A Cascade move can leap over a tile, which then counts as made too."""
        return self._replace(
            first_made={**dict.fromkeys(tiles_between(_LOWEST_TILE, biggest), at), **self.first_made}
        )

    def with_game(self, game_id: str, tile: int, now: int) -> "Ladder":
        """A game that is counted again keeps its place. The order survives a clock that goes back."""
        latest = max([now, *(game.at + 1 for game in self.games)])
        at = next((game.at for game in self.games if game.id == game_id), latest)
        return self._replace(games=_newest([*self.games, Reach(at, game_id, tile)]))

    def merged(self, other: "Ladder") -> "Ladder":
        first_made = dict(self.first_made)
        for tile, at in other.first_made.items():
            first_made[tile] = min(at, first_made.get(tile, at))
        return Ladder(first_made, _newest([*self.games, *other.games]))


def tiles_between(lowest: int, highest: int) -> list[int]:
    return [2**power for power in range(lowest.bit_length() - 1, highest.bit_length())]


def next_goal(setup: Setup, biggest: int) -> int:
    """The tile to aim for: the goal, and after it each next tile that the board has room to make."""
    if biggest < setup.goal or setup.rules.ends_at_goal:
        return setup.goal
    return min(2 * biggest, 1 << (setup.size**2 + 1))


def _newest(games: Iterable[Reach]) -> tuple[Reach, ...]:
    by_id: dict[str, Reach] = {}
    for game in sorted(games):
        by_id[game.id] = game._replace(tile=max(game.tile, by_id.get(game.id, game).tile))
    return tuple(sorted(by_id.values())[-RECENT_RESULTS:])


def _data(ladder: Ladder) -> Data:
    first_made = {str(tile): at for tile, at in ladder.first_made.items()}
    return {"first_made": first_made, "games": [game._asdict() for game in ladder.games]}


def _parse(data: Data) -> Ladder:
    first_made = {int(tile): timestamp(at) for tile, at in data["first_made"].items()}
    require(all(map(is_tile, first_made)))
    return Ladder(first_made, tuple(flat(Reach, game) for game in data["games"]))


LADDERS = Kind("ladder.", Ladder(), _parse, _data, Ladder.merged)
