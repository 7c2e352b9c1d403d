"""Achievements. They follow from the records, so there is nothing to store, lose or merge."""

from collections.abc import Mapping
from typing import NamedTuple


class Achievement(NamedTuple):
    measure: str
    target: int


_TARGETS = {
    "tile": (128, 256, 512, 1024, 2048, 4096),
    "score": (10_000, 25_000, 50_000),
    "games": (1, 25),
    "dailies": (1, 7),
    "pumpkin": (3,),
    "present": (3,),
}
MOST_GAMES = max(_TARGETS["games"])
ACHIEVEMENTS = tuple(Achievement(measure, target) for measure, steps in _TARGETS.items() for target in steps)


def earned(measures: Mapping[str, int]) -> list[Achievement]:
    return [each for each in ACHIEVEMENTS if measures.get(each.measure, 0) >= each.target]


def passes_a_target(measure: str, before: int, after: int) -> bool:
    return any(before < target <= after for target in _TARGETS[measure])
