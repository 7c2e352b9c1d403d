"""A board's ladder, summed up for its page in Statistics."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import FIRST_DAY, daily_setup
from twenty48.play import evidence
from twenty48.play.modes import DAILY
from twenty48.play.profile import Profile
from twenty48.records.ladder import UNDATED, Reach, next_goal, tiles_between
from twenty48.rules.position import Setup, parse_board

LATEST_GAMES = 10
_LOWEST_PART_OF_GOAL = 16


class Rung(NamedTuple):
    tile: int
    is_made: bool
    first_made: date | None
    """None too for a tile that was made before dates were kept."""
    latest_share: float | None
    """The share of the latest games that reached it. None if there are no such games."""
    earlier_share: float | None


class Rungs(NamedTuple):
    rungs: tuple[Rung, ...]
    """From the top: the next tile to aim for comes first."""
    latest_games: int
    earlier_games: int


def rungs_of(profile: Profile, category: str, local_day: Callable[[int], date]) -> Rungs:
    setup = daily_setup(FIRST_DAY) if category == DAILY.name else Setup(*parse_board(category), 0)
    first_made, games = evidence.ladder(profile, category)
    earlier, latest = games[:-LATEST_GAMES], games[-LATEST_GAMES:]
    biggest = max(first_made, default=0)
    tiles = tiles_between(setup.goal // _LOWEST_PART_OF_GOAL, max(biggest, next_goal(setup, biggest)))
    dates = {tile: local_day(at) for tile, at in first_made.items() if at != UNDATED}
    rungs = (
        Rung(tile, tile in first_made, dates.get(tile), _share(latest, tile), _share(earlier, tile))
        for tile in tiles[::-1]
    )
    return Rungs(tuple(rungs), len(latest), len(earlier))


def _share(games: Sequence[Reach], tile: int) -> float | None:
    return sum(game.tile >= tile for game in games) / len(games) if games else None
