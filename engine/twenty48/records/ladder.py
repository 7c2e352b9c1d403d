"""A category's bests, and its ladder of tiles. An undo takes back neither, so moves raise them at once."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from twenty48.records.ledger import CATEGORY_NAMES
from twenty48.rules.board import is_tile
from twenty48.rules.position import Setup
from twenty48.storage.fields import Data, flat, require, timestamp
from twenty48.storage.kinds import Kind

FIRST_CHEERED_TILE = 512
LOWEST_RUNG = 32
UNDATED = 0
"""The time of a tile whose day is unknown. It is earlier than any other, so a merge keeps it."""


class Bests(NamedTuple):
    score: int = 0
    tile: int = 0
    without_undo: int = 0
    """The best score that a game had before its first undo."""

    def raised_to(self, other: "Bests") -> "Bests":
        return Bests(*map(max, self, other))


class Ladder(NamedTuple):
    first_made: Mapping[int, int] = {}
    """When each tile was first made."""
    fastest: Mapping[int, int] = {}
    """The fewest milliseconds in which each tile was made, with no undo or hint."""

    def merged(self, other: "Ladder") -> "Ladder":
        return Ladder(*map(_lowest, self, other))


def tiles_between(lowest: int, highest: int) -> list[int]:
    return [2**power for power in range(lowest.bit_length() - 1, highest.bit_length())]


def next_goal(setup: Setup, biggest: int) -> int:
    """The tile to aim for: the goal, and after it each next tile that the board has room to make."""
    if biggest < setup.goal or setup.rules.ends_at_goal:
        return setup.goal
    return min(2 * biggest, 1 << (setup.size**2 + 1))


def _lowest(ours: Mapping[int, int], theirs: Mapping[int, int]) -> dict[int, int]:
    return dict(sorted([*ours.items(), *theirs.items()], reverse=True))


def _parse_times(data: Data) -> dict[int, int]:
    times = {int(tile): timestamp(time) for tile, time in data.items()}
    require(all(map(is_tile, times)))
    return times


def _parse_ladder(data: Data) -> Ladder:
    return Ladder(_parse_times(data["first_made"]), _parse_times(data["fastest"]))


BESTS = Kind(
    "bests.", Bests(), partial(flat, Bests), Bests._asdict, Bests.raised_to, CATEGORY_NAMES, makes_room=True
)
LADDERS = Kind(
    "ladder.", Ladder(), _parse_ladder, Ladder._asdict, Ladder.merged, CATEGORY_NAMES, makes_room=True
)
