"""The profile summed up, for Statistics, Achievements and the daily streak."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import FIRST_DAY, daily_setup
from twenty48.play.modes import CATEGORIES, CLASSIC_CATEGORIES, Slot
from twenty48.play.profile import Profile
from twenty48.records.achievements import MOST_GAMES
from twenty48.records.ladder import LADDERS, UNDATED, next_goal, tiles_between
from twenty48.records.ledger import DAILY_CATEGORY, Result
from twenty48.rules.position import Setup, parse_board
from twenty48.rules.recording import Recording, decode
from twenty48.settings import SCHEMES

RECENT_RESULTS = 30
LATEST_GAMES = 10
_LOWEST_PART_OF_GOAL = 16


class CategoryStatistics(NamedTuple):
    games: int
    best: int
    average: int
    tile: int
    recent_scores: list[int]
    best_without_undo: int


class OverallStatistics(NamedTuple):
    games: int
    best: int
    tile: int
    dailies: int
    moves: int
    seconds: int


class Rung(NamedTuple):
    tile: int
    is_made: bool
    first_made: date | None
    """None too for a tile whose day is unknown."""
    latest_share: float | None
    """The share of the latest games that reached it. None if there are no such games."""
    earlier_share: float | None
    fastest: int | None
    """In milliseconds."""
    is_made_on_daily: bool
    """Whether a daily board, which has the same rules, has made it."""


class Rungs(NamedTuple):
    rungs: tuple[Rung, ...]
    """From the top: the next tile to aim for comes first."""
    latest_games: int
    earlier_games: int


def best_score(profile: Profile, slot: Slot) -> int | None:
    """The score to beat in a slot, or None where no records are kept."""
    if slot.day:
        return profile.days.on(slot.day).best.score
    return profile.bests(slot.category).score if slot.mode.has_records else None


def category_statistics(profile: Profile, category: str) -> CategoryStatistics:
    total, bests = profile.ledger.totals(category), profile.bests(category)
    average = round(total.score / total.games) if total.games else 0
    scores = [result.score for result in profile.ledger.results(category) if result.moves]
    return CategoryStatistics(
        total.games, bests.score, average, bests.tile, scores[-RECENT_RESULTS:], bests.without_undo
    )


def overall_statistics(profile: Profile) -> OverallStatistics:
    totals = list(map(profile.ledger.totals, CATEGORIES))
    moves = sum(total.moves for total in totals)
    milliseconds = sum(total.milliseconds for total in totals)
    for game in profile.games.all():
        if game.slot.mode.has_records and game.is_under_way:
            counted = profile.ledger.find(game.id) or Result(0)
            moves += max(0, game.position.moves - counted.moves)
            milliseconds += max(0, game.attempt.milliseconds - counted.seconds * 1000)
    return OverallStatistics(
        games=sum(total.games for total in totals),
        best=max(profile.bests(category).score for category in CLASSIC_CATEGORIES),
        tile=max(profile.bests(category).tile for category in CATEGORIES),
        dailies=profile.days.crowns().total,
        moves=moves,
        seconds=milliseconds // 1000,
    )


def rungs_of(profile: Profile, category: str, local_day: Callable[[int], date]) -> Rungs:
    daily = daily_setup(FIRST_DAY)
    setup = daily if category == DAILY_CATEGORY else Setup(*parse_board(category), 0)
    first_made, fastest = profile.read(LADDERS, category)
    on_daily = profile.bests(DAILY_CATEGORY).tile if category == daily.board else 0
    games = [each.tile for each in profile.ledger.results(category) if each.tile and not each.hinted]
    earlier, latest = games[-RECENT_RESULTS:-LATEST_GAMES], games[-LATEST_GAMES:]
    biggest = max([on_daily, *first_made])
    tiles = tiles_between(setup.goal // _LOWEST_PART_OF_GOAL, max(biggest, next_goal(setup, biggest)))
    dates = {tile: local_day(at) for tile, at in first_made.items() if at != UNDATED}
    rungs = []
    for tile in reversed(tiles):
        shares = _share(latest, tile), _share(earlier, tile)
        rungs.append(
            Rung(tile, tile in first_made, dates.get(tile), *shares, fastest.get(tile), tile <= on_daily)
        )
    return Rungs(tuple(rungs), len(latest), len(earlier))


def _share(biggest_tiles: Sequence[int], tile: int) -> float | None:
    return sum(each >= tile for each in biggest_tiles) / len(biggest_tiles) if biggest_tiles else None


def measures(profile: Profile, *, games: bool = True, days: bool = True) -> dict[str, int]:
    """How far the player has come in what achievements and themes ask for. The flags leave slow parts out."""
    bests = list(map(profile.bests, CLASSIC_CATEGORIES))
    reached = {"tile": max(each.tile for each in bests), "score": max(each.score for each in bests)}
    if games:
        reached["games"] = profile.ledger.count_finished(CLASSIC_CATEGORIES, enough=MOST_GAMES)
    if days:
        crowns = profile.days.crowns()
        reached |= {"dailies": crowns.total, **crowns.prizes()}
    return reached


def unlocked_schemes(reached: Mapping[str, int]) -> list[str]:
    return [name for name, prize in SCHEMES.items() if prize is None or reached.get(prize)]


def last_recording(profile: Profile) -> Recording | None:
    """The game that was played last, whether or not it is still in hand."""
    played = (game for game in profile.games.all() if game.position.moves)
    game = max(played, key=lambda game: game.attempt.played_at, default=None)
    past = next(iter(profile.replays.recent()), None)
    if game and (past is None or past.id == game.id or game.attempt.played_at > past.order):
        return profile.games.recording(game)
    return decode(past.code) if past else None
