"""The ids of the finished games in hand whose review the player has seen."""

from twenty48.storage.fields import Data, require, word
from twenty48.storage.kinds import Kind


def _parse(data: Data) -> frozenset[str]:
    require(type(data["games"]) is list)
    return frozenset(map(word, data["games"]))


REVIEWED = Kind("reviewed", frozenset[str](), _parse, lambda ids: {"games": sorted(ids)}, frozenset.union)
