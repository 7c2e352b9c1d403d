"""Sliding a whole board, and saying where each tile went."""

from typing import NamedTuple

from twenty48.rules.board import Cells, lanes
from twenty48.rules.rulesets import RuleSet


class Arrival(NamedTuple):
    """A tile that moved or was made. More than one source means a merge."""

    cell: int
    tile: int
    sources: tuple[int, ...]


def slide(rules: RuleSet, size: int, cells: Cells, direction: str) -> tuple[Cells, int]:
    """The cells after a slide, before any new tile, and the points that it earns."""
    _, readers, to_reading_order = lanes(size, direction)
    slide_line = rules.slide_line
    slid: Cells = ()
    points = 0
    for read in readers:
        line = slide_line(read(cells))
        slid += line[0]
        points += line[1]
    return to_reading_order(slid), points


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
