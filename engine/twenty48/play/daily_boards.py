"""Each day's stars and attempts, stored a month to an entry. A start reads the stars alone."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from twenty48.daily.attempts import STAR_TILES, Attempts, Showing
from twenty48.play.profile import Profile
from twenty48.storage.fields import require, whole, word
from twenty48.storage.kinds import Kind

T = TypeVar("T")
Month = Mapping[str, T]
"""By the day's number."""


def read_day(profile: Profile, kind: Kind[Month[T]], day: date) -> T | None:
    return profile.read(kind, day.isoformat()[:7]).get(str(day.day))


def add_to_day(profile: Profile, kind: Kind[Month[T]], day: date, added: T) -> None:
    name = day.isoformat()[:7]
    profile.write(kind, kind.merge(profile.read(kind, name), {str(day.day): added}), name)


def attempts_on(profile: Profile, day: date) -> Attempts:
    return read_day(profile, ATTEMPTS, day) or Attempts()


def _monthly(
    key: str, parse: Callable[[Any], T], to_data: Callable[[T], object], merge: Callable[[T, T], T]
) -> Kind[Month[T]]:
    """A kind of entry, from the functions for one of its days."""

    def merge_months(ours: Month[T], theirs: Month[T]) -> Month[T]:
        return {**ours, **{day: merge(ours.get(day, value), value) for day, value in theirs.items()}}

    return Kind(
        key,
        {},
        lambda data: {str(int(day)): parse(value) for day, value in data["days"].items()},
        lambda month: {"days": {day: to_data(value) for day, value in month.items()}},
        merge_months,
    )


def _parse_stars(value: Any) -> int:
    require(whole(value) <= len(STAR_TILES))
    return int(value)


def _parse_attempts(value: Any) -> Attempts:
    numbers, score, board, attempt = value
    require(re.fullmatch(r"([0-9a-z]{16})?", board))
    counted = {word(name): whole(number, least=1) for name, number in numbers.items()}
    return Attempts(counted, Showing(whole(score), board, whole(attempt)))


STARS: Kind[Month[int]] = _monthly("stars.", _parse_stars, int, max)
# A list has no names to repeat, which halves what ten years of days take up.
ATTEMPTS = _monthly("attempts.", _parse_attempts, lambda day: [day.numbers, *day.best], Attempts.merged)
