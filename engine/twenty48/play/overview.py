"""The profile summed up, for Statistics, Achievements and the daily streak."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from twenty48.play.profile import Profile
from twenty48.play.slots import CATEGORIES, CLASSIC_CATEGORIES, Slot
from twenty48.records.statistics import RECENT_RESULTS, Result
from twenty48.settings import SCHEMES


class CategoryStatistics(NamedTuple):
    games: int
    best: int
    average: int
    tile: int
    recent_scores: list[int]


class OverallStatistics(NamedTuple):
    games: int
    best: int
    tile: int
    dailies: int
    moves: int
    seconds: int


def best_score(profile: Profile, slot: Slot) -> int | None:
    """The score to beat in a slot, or None where no records are kept."""
    if slot.day:
        return profile.days.best(slot.day)
    return profile.bests(slot.category).score if slot.has_records else None


def category_statistics(profile: Profile, category: str) -> CategoryStatistics:
    ledger, bests = profile.ledger(category), profile.bests(category)
    total = ledger.total
    average = round(total.score / total.games) if total.games else 0
    scores = [result.score for result in ledger.recent[-RECENT_RESULTS:]]
    return CategoryStatistics(total.games, bests.score, average, bests.tile, scores)


def overall_statistics(profile: Profile) -> OverallStatistics:
    ledgers = {category: profile.ledger(category) for category in CATEGORIES}
    totals = [ledger.total for ledger in ledgers.values()]
    moves = sum(total.moves for total in totals)
    milliseconds = sum(total.milliseconds for total in totals)
    for game in profile.games.all():
        if game.slot.has_records and game.is_begun:
            counted = ledgers[game.slot.category].result_of(game.id) or Result()
            moves += max(0, game.position.moves - counted.moves)
            milliseconds += max(0, game.attempt.milliseconds - counted.milliseconds)
    return OverallStatistics(
        games=sum(total.games for total in totals),
        best=max(profile.bests(category).score for category in CLASSIC_CATEGORIES),
        tile=max(profile.bests(category).tile for category in CATEGORIES),
        dailies=profile.days.crowns().total,
        moves=moves,
        seconds=milliseconds // 1000,
    )


def measures(profile: Profile) -> dict[str, int]:
    """How far the player has come in everything that achievements and themes ask for."""
    crowns = profile.days.crowns()
    return {
        **measures_in_play(profile),
        "games": sum(profile.ledger(category).total.finished for category in CLASSIC_CATEGORIES),
        "dailies": crowns.total,
        **crowns.prizes(),
    }


def measures_in_play(profile: Profile) -> dict[str, int]:
    """Those that can rise before a game ends."""
    bests = list(map(profile.bests, CLASSIC_CATEGORIES))
    return {"tile": max(each.tile for each in bests), "score": max(each.score for each in bests)}


def unlocked_schemes(reached: Mapping[str, int]) -> list[str]:
    return [name for name, prize in SCHEMES.items() if prize is None or reached.get(prize)]


def streak(profile: Profile, today: date) -> int:
    return profile.days.crowns().streak(today)
