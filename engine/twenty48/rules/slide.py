"""Sliding a whole board, and saying where each tile went."""

from collections.abc import Callable
from typing import NamedTuple

from twenty48.rules.board import Cells, lanes
from twenty48.rules.rulesets import REMEMBERED_LINES, RULE_SETS, LineSlide, RuleSet


class Arrival(NamedTuple):
    """A tile that moved or was made. More than one source means a merge."""

    cell: int
    tile: int
    sources: tuple[int, ...]


class _SlidLines(dict[Cells, tuple[Cells, int]]):
    """Lines with their tiles and points after a slide. A plain look-up is twice as fast as a cached call."""

    def __init__(self, slide_line: Callable[[Cells], LineSlide]) -> None:
        self._slide_line = slide_line

    def __missing__(self, line: Cells) -> tuple[Cells, int]:
        if len(self) >= REMEMBERED_LINES:
            self.clear()
        tiles, points, _sources = self._slide_line(line)
        self[line] = tiles, points
        return tiles, points


_SLID_LINES = {rules.name: _SlidLines(rules.slide_line) for rules in RULE_SETS.values()}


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
