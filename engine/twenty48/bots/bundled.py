"""What a bot can take from the installed package: the coach with its weights, and the built-in bots."""

from functools import cache
from importlib.resources import files

from twenty48.coach.advice import Coach, load_coach, weights_name
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.rules.rulesets import CLASSIC, RuleSet

EXAMPLES = ("corner", "greedy", "rollouts", "expectimax", "learner")
BUILT_IN = ("random", *EXAMPLES, "coach")

_RANDOM = """\
import random


def choose(cells, legal):
    return random.choice(legal)
"""
_COACH = """\
from twenty48 import Game, hint

hint(Game({rules!r}, {size}).cells, {rules!r})  # This loads the coach, which is no part of a move's time.


def choose(cells, legal):
    return hint(cells, {rules!r})
"""


def built_in_source(name: str, rules: RuleSet = CLASSIC, size: int = 4) -> str:
    """A wheel holds the examples in the package, and a checkout at its root."""
    if name not in EXAMPLES:
        return {"random": _RANDOM, "coach": _COACH.format(rules=rules.name, size=size)}[name]
    bundled = files("twenty48") / "examples"
    examples = bundled if bundled.is_dir() else files("twenty48") / ".." / ".." / "examples"
    return (examples / f"{name}.py").read_text("utf-8")


@cache
def coach_for(rules: RuleSet, size: int) -> Coach:
    name = weights_name(rules, size)
    try:
        weights = (files("twenty48.coach") / "weights" / name).read_bytes() if name else None
    except OSError:
        raise Twenty48Error("The coach could not be loaded.") from None
    return finish(load_coach(rules, size, weights))
