"""Sliding a whole board, and saying where each tile went."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from twenty48.rules.board import Cells, lanes
from twenty48.rules.rulesets import REMEMBERED_LINES, RULE_SETS, RuleSet

T = TypeVar("T")


class Arrival(NamedTuple):
    """A tile that moved or was made. More than one source means a merge."""

    cell: int
    tile: int
    sources: tuple[int, ...]


class LineCache(dict[Cells, T]):
    """`cache[line]` is `compute(line)`. A hit takes half the time of one in `functools.lru_cache`.

    It empties itself when full, since the lines in play keep changing.
    """

    __slots__ = ("_compute", "_limit")

    def __init__(self, compute: Callable[[Cells], T], limit: int) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, line: Cells) -> T:
        if len(self) >= self._limit:
            self.clear()
        result = self[line] = self._compute(line)
        return result


def _tiles_and_points(rules: RuleSet) -> LineCache[tuple[Cells, int]]:
    return LineCache(lambda line: rules.slide_line(line)[:2], REMEMBERED_LINES)


_SLID_LINES = {rules.name: _tiles_and_points(rules) for rules in RULE_SETS.values()}


def slide(rules: RuleSet, size: int, cells: Cells, direction: str) -> tuple[Cells, int]:
    """The cells after a slide, before any new tile, and the points that it earns."""
    view, slid_lines = lanes(size, direction), _SLID_LINES[rules.name]
    slid: Cells = ()
    points = 0
    for read in view.readers:
        tiles, earned = slid_lines[read(cells)]
        slid += tiles
        points += earned
    return view.to_reading_order(slid), points


def arrivals(rules: RuleSet, size: int, cells: Cells, direction: str) -> list[Arrival]:
    """What the same slide does to each tile, leaving out those that it does not touch."""
    indexes, readers, _ = lanes(size, direction)
    found = []
    for lane, read in zip(indexes, readers, strict=True):
        tiles, _points, sources = rules.slide_line(read(cells))
        for place, came_from in enumerate(sources):
            if came_from and came_from != (place,):
                found.append(Arrival(lane[place], tiles[place], tuple([lane[at] for at in came_from])))
    return found
