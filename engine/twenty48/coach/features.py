"""What a player can see on a board: the chain, the corner's row, pairs, and how near the end is."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from operator import itemgetter

from twenty48.coach.corner import corners, has_corner_method, legal_slides
from twenty48.rules.board import DIRECTIONS, Cells, lanes
from twenty48.rules.rulesets import RuleSet

Path = tuple[int, ...]
"""Every cell of a board, from a corner along one edge, back along the next line, and so on."""

# A tile outside the chain does no harm if it is this small, or this many times smaller than the biggest.
_HARMLESS_STRAY = 16


def next_boards(after: Cells) -> Iterator[Cells]:
    """Each board that the new tile can make."""
    for cell, tile in enumerate(after):
        if not tile:
            yield (*after[:cell], 2, *after[cell + 1 :])
            yield (*after[:cell], 4, *after[cell + 1 :])


def with_new_tile(rules: RuleSet, cells: Cells) -> Iterator[tuple[Cells, float]]:
    """Each board that the next tile can make, with its chance."""
    empty = cells.count(0)
    four = 1 / rules.four_one_in
    for cell, tile in enumerate(cells):
        if not tile:
            for new_tile, chance in ((2, 1 - four), (4, four)):
                yield (*cells[:cell], new_tile, *cells[cell + 1 :]), chance / empty


def end_chance(rules: RuleSet, size: int, after: Cells, tiles: int) -> float:
    """The chance that one of the next `tiles` new tiles ends the game, with the safest moves between."""
    if after.count(0) > tiles or not tiles:
        return 0
    total = 0.0
    for cells, chance in with_new_tile(rules, after):
        least = 1.0
        for _, slid in legal_slides(rules, size, cells):
            if not (least := min(least, end_chance(rules, size, slid, tiles - 1))):
                break
        total += chance * least
    return total


def chain(size: int, cells: Cells, smallest: int) -> Cells:
    """The tiles that run from the best corner along a path, none bigger than the last or below `smallest`.

    Chains compare as tuples do: by their first tiles, then their second, and so on.
    """
    best: Cells = ()
    for _, read in _paths_from_best_corners(size, cells):
        tiles = read(cells)
        length, last = 0, tiles[0]
        for tile in tiles:
            if not smallest <= tile <= last:
                break
            length, last = length + 1, tile
        best = max(best, tiles[:length])
    return best


def is_in_good_order(size: int, cells: Cells) -> bool:
    """Whether the board has room, its biggest tile in a corner, and its other big tiles in the chain."""
    if cells.count(0) < size - 1:
        return False
    if not has_corner_method(size):
        return True
    smallest = 2 * max(_HARMLESS_STRAY, max(cells) // _HARMLESS_STRAY)
    return len(chain(size, cells, smallest)) == sum(tile >= smallest for tile in cells)


def corner_row(size: int, cells: Cells) -> Path:
    """The cells of the edge, a row or a column, that runs from the best corner and has the biggest tiles."""
    edges = [path[:size] for path, _ in _paths_from_best_corners(size, cells)]
    return max(edges, key=lambda edge: biggest_first(cells, edge))


def biggest_first(cells: Cells, edge: Path) -> Cells:
    return tuple(sorted([cells[cell] for cell in edge], reverse=True))


def biggest_pair(size: int, cells: Cells) -> int:
    """The biggest tile that has an equal neighbour, or 0."""
    return max((first for first, second in _neighbours(size, cells) if first == second), default=0)


def alike_neighbours(size: int, cells: Cells) -> int:
    """How many pairs of neighbouring tiles are equal, or one merge from it."""
    return sum(0 < max(pair) <= 2 * min(pair) for pair in _neighbours(size, cells))


def are_biggest_together(size: int, cells: Cells) -> bool:
    """Whether the two biggest tiles are neighbours."""
    return sorted(cells)[-2:] in map(sorted, _neighbours(size, cells))


def trapped_tiles(size: int, cells: Cells) -> int:
    """How many tiles have a bigger tile, or the wall, on every side."""
    pairs = list(_neighbours(size, tuple(range(len(cells)))))
    free = {a for a, b in pairs if cells[a] >= cells[b]} | {b for a, b in pairs if cells[b] >= cells[a]}
    return sum(1 for cell, tile in enumerate(cells) if tile and cell not in free)


def steps_from_corner(size: int, cells: Cells) -> int:
    """How many cells the biggest tile is from the nearest corner."""
    biggest = max(cells)
    places = [divmod(cell, size) for cell, tile in enumerate(cells) if tile == biggest]
    return min(min(row, size - 1 - row) + min(column, size - 1 - column) for row, column in places)


def _neighbours(size: int, cells: Cells) -> Iterator[tuple[int, int]]:
    for direction in "LU":
        for read in lanes(size, direction).readers:
            yield from pairwise(read(cells))


def _paths_from_best_corners(size: int, cells: Cells) -> list[tuple[Path, Callable[[Cells], Cells]]]:
    """The best corner is the one with the biggest tile. Two paths start in each."""
    best = max([cells[corner] for corner in corners(size)])
    return [found for found in _paths(size) if cells[found[0][0]] == best]


@cache
def _paths(size: int) -> list[tuple[Path, Callable[[Cells], Cells]]]:
    paths = [
        tuple(cell for turn, line in enumerate(lines) for cell in (line[::-1] if turn % 2 else line))
        for direction in DIRECTIONS
        for lines in (lanes(size, direction).indexes, lanes(size, direction).indexes[::-1])
    ]
    return [(path, itemgetter(*path)) for path in paths]
