"""The coach, with its weights read from the installed package."""

from functools import cache
from importlib.resources import files

from twenty48.coach.advice import Advice, Coach, load_coach, weights_name
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.rules.board import Cells
from twenty48.rules.rulesets import RuleSet

_WEIGHTS = files("twenty48.coach") / "weights"


def advise(rules: RuleSet, size: int, cells: Cells, depth: int | None = None) -> Advice:
    return finish(coach_for(rules, size).advise(cells, depth))


@cache
def coach_for(rules: RuleSet, size: int) -> Coach:
    name = weights_name(rules, size)
    try:
        weights = (_WEIGHTS / name).read_bytes() if name else None
    except OSError:
        raise Twenty48Error("The coach could not be loaded.") from None
    return finish(load_coach(rules, size, weights))
