"""The coach's verdict on every move of a game."""

from enum import Enum, auto
from typing import NamedTuple

from twenty48.coach.advice import Coach, share_kept
from twenty48.coach.steps import Steps, as_part
from twenty48.rules.game import Position, start, walk
from twenty48.rules.record import Record

_COSTLIEST_SHOWN = 3
_LEAST_GOOD_RATING = 0.5
_LEAST_INACCURATE_RATING = 0.2


class Grade(Enum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()


class Mistake(NamedTuple):
    position: Position
    """Before the move."""
    played: str
    better: str
    loss: float
    """The strength that the move gave away, from 0 to 1."""


class Review(NamedTuple):
    accuracy: float
    """The rating of the average move that was not forced, or 1 if there were none."""
    strength: list[float]
    """Of the position after each move, from 0 to 1."""
    grades: list[Grade]
    costliest: list[Mistake]
    """Up to three of the mistakes and inaccuracies, worst first."""


def review(coach: Coach, record: Record) -> Steps[Review]:
    """Raises `Twenty48Error` at an illegal move in `record`."""
    strength: list[float] = []
    grades: list[Grade] = []
    costliest: list[Mistake] = []
    kept_sum = 0.0
    position = start(record.setup)
    for played, following in zip(record.moves, walk(record.setup, position, record.moves), strict=True):
        worths = yield from as_part(coach.weigh(position.cells), position.moves, len(record.moves))
        best = max(worths, key=worths.__getitem__)
        kept = share_kept(worths, played)
        grade = _grade(coach.rate(kept)) if len(worths) > 1 else Grade.FORCED
        grades.append(grade)
        strength.append(coach.strength(worths[played]))
        if grade is not Grade.FORCED:
            kept_sum += kept
        if grade in (Grade.INACCURACY, Grade.MISTAKE):
            # Not by rating, or the last moves of a game already lost would always head the list.
            costliest.append(Mistake(position, played, best, coach.strength(worths[best] - worths[played])))
            costliest.sort(key=lambda mistake: -mistake.loss)
            del costliest[_COSTLIEST_SHOWN:]
        position = following
    choices = len(grades) - grades.count(Grade.FORCED)
    return Review(coach.rate(kept_sum / choices) if choices else 1.0, strength, grades, costliest)


def _grade(rating: float) -> Grade:
    if rating == 1:
        return Grade.BEST
    if rating >= _LEAST_GOOD_RATING:
        return Grade.GOOD
    return Grade.INACCURACY if rating >= _LEAST_INACCURATE_RATING else Grade.MISTAKE
