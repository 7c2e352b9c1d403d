"""Stars and ladders, together with what the kept games and replays prove.

The first release stored neither, and a tab of it may still be playing. Nothing is guessed from a score.
"""

from collections.abc import Sequence
from datetime import date

from twenty48.daily.attempts import stars_for
from twenty48.daily.calendar import day_of
from twenty48.play.daily_boards import STARS, add_to_day, read_day
from twenty48.play.modes import DAILY
from twenty48.play.profile import Profile
from twenty48.play.replays import PastGame
from twenty48.play.slots import CATEGORIES
from twenty48.records.ladder import LADDERS, UNDATED, Ladder, Reach
from twenty48.rules.recording import header_of


def stars(profile: Profile, day: date) -> int:
    return stars_of_days(profile, [day])[day]


def stars_of_days(profile: Profile, days: Sequence[date]) -> dict[date, int]:
    """Home asks at every start, so the replays are read only for a played day with nothing stored."""
    stored = {day: read_day(profile, STARS, day) for day in days if profile.days.best(day)}
    proven = _proven_stars(profile) if None in stored.values() else {}
    return {day: max(stored.get(day) or 0, proven.get(day, 0)) for day in days}


def ladder(profile: Profile, category: str) -> Ladder:
    stored = profile.read(LADDERS, category)
    counted = {game.id for game in stored.games}
    replays = tuple(
        Reach(past.at, past.id, past.tile)
        for past in profile.history.recent()
        if past.category == category and past.id not in counted and not header_of(past.code).hinted
    )
    return stored.climbed_to(profile.bests(category).tile, UNDATED).merged(Ladder(games=replays))


def daily_replays(profile: Profile) -> list[tuple[date, PastGame]]:
    """Each with the date of its board."""
    kept = [*profile.history.recent(), *filter(None, [profile.history.best(DAILY.name)])]
    dated = [(board_day(past), past) for past in kept]
    return [(day, past) for day, past in dated if day]


def board_day(past: PastGame) -> date | None:
    return day_of(header_of(past.code).setup) if past.category == DAILY.name else None


def keep(profile: Profile) -> None:
    """Stores all that is proven. This goes before whatever may push a game or a replay out."""
    for day, count in _proven_stars(profile).items():
        add_to_day(profile, STARS, day, count)
    for category in CATEGORIES:
        profile.write(LADDERS, ladder(profile, category), category)


def _proven_stars(profile: Profile) -> dict[date, int]:
    tiles = [(day, past.tile) for day, past in daily_replays(profile)]
    tiles += [(game.slot.day, game.attempt.biggest) for game in profile.games.all(DAILY) if game.slot.day]
    # Sorting puts each day's biggest tile last, where it stays.
    return {day: stars_for(tile) for day, tile in sorted(tiles) if stars_for(tile)}
