"""The coach, with its weights from the installed package."""

from functools import cache
from importlib.resources import files

from twenty48.coach.advice import Coach, load_coach, weights_name
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.rules.rulesets import RuleSet


@cache
def coach_for(rules: RuleSet, size: int) -> Coach:
    name = weights_name(rules, size)
    try:
        weights = (files("twenty48.coach") / "weights" / name).read_bytes() if name else None
    except OSError:
        raise Twenty48Error("The coach could not be loaded.") from None
    return finish(load_coach(rules, size, weights))
