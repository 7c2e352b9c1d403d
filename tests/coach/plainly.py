"""The habits stated a second time, slowly and plainly, with nothing of the coach's code."""

from itertools import pairwise
from math import inf, isqrt

from twenty48.rules.board import Cells
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import slide


def rows(cells: Cells) -> list[list[int]]:
    size = isqrt(len(cells))
    return [list(cells[row * size : (row + 1) * size]) for row in range(size)]


def turnings(cells: Cells) -> list[list[list[int]]]:
    """The board's rows in each of the eight ways to turn or mirror it."""
    grids = [rows(cells), [list(column) for column in zip(*rows(cells), strict=True)]]
    grids += [grid[::-1] for grid in grids]
    return grids + [[row[::-1] for row in grid] for grid in grids]


def slides(rules: RuleSet, cells: Cells) -> dict[str, Cells]:
    slid = {move: slide(rules, isqrt(len(cells)), cells, move)[0] for move in "LURD"}
    return {move: after for move, after in slid.items() if after != cells}


def with_a_new_tile(after: Cells, tiles: tuple[int, ...] = (2, 4)) -> list[Cells]:
    empty = [cell for cell in range(len(after)) if after[cell] == 0]
    return [(*after[:cell], tile, *after[cell + 1 :]) for cell in empty for tile in tiles]


def is_cornered(cells: Cells) -> bool:
    return len(cells) > 9 and any(grid[0][0] == max(cells) >= 32 for grid in turnings(cells))


def corner_stays(before: Cells, after: Cells) -> bool:
    both = zip(turnings(before), turnings(after), strict=True)
    return is_cornered(before) and any(a[0][0] == max(before) and b[0][0] == max(after) for a, b in both)


def can_end(rules: RuleSet, after: Cells) -> bool:
    return any(not slides(rules, cells) for cells in with_a_new_tile(after))


def can_end_by_next_move(rules: RuleSet, after: Cells) -> bool:
    return any(
        all(can_end(rules, later) for later in slides(rules, cells).values())
        for cells in with_a_new_tile(after)
    )


def chance_of_end(rules: RuleSet, after: Cells, tiles: int) -> float:
    if not tiles or after.count(0) > tiles:
        return 0
    return sum(
        times
        * min((chance_of_end(rules, later, tiles - 1) for later in slides(rules, cells).values()), default=1)
        for tile, times in ((2, rules.four_one_in - 1), (4, 1))
        for cells in with_a_new_tile(after, (tile,))
    ) / (rules.four_one_in * after.count(0))


def cells_from_corner(cells: Cells, tile: int) -> int:
    return min(y + row.index(tile) for grid in turnings(cells) for y, row in enumerate(grid) if tile in row)


def trapped(cells: Cells) -> int:
    grid = {(y, x): tile for y, row in enumerate(rows(cells)) for x, tile in enumerate(row)}
    return sum(
        all(grid.get(at, inf) > tile > 0 for at in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)))
        for (y, x), tile in grid.items()
    )


def is_needless_lift(rules: RuleSet, before: Cells, after: Cells) -> bool:
    """Keeping the corner is no choice where a new 2 would then end the game."""
    keeping = [other for other in slides(rules, before).values() if corner_stays(before, other)]
    alive = any(slides(rules, cells) for other in keeping for cells in with_a_new_tile(other, (2,)))
    return alive and not corner_stays(before, after)


def can_be_forced_out(rules: RuleSet, after: Cells) -> bool:
    return is_cornered(after) and any(
        not any(corner_stays(after, later) for later in slides(rules, cells).values())
        for cells in with_a_new_tile(after)
    )


def from_best_corner(cells: Cells) -> list[list[list[int]]]:
    best = max(grid[0][0] for grid in turnings(cells))
    return [grid for grid in turnings(cells) if grid[0][0] == best]


def chain(cells: Cells, smallest: int) -> list[int]:
    chains = []
    for grid in from_best_corner(cells):
        links: list[int] = []
        for tile in [tile for number, row in enumerate(grid) for tile in row[:: (-1) ** number]]:
            if tile < smallest or (links and tile > links[-1]):
                break
            links.append(tile)
        chains.append(links)
    return max(chains)


def corner_row(cells: Cells) -> list[int]:
    return max(sorted(grid[0], reverse=True) for grid in from_best_corner(cells))


def one_move_on(rules: RuleSet, after: Cells) -> list[Cells]:
    later = slides(rules, after).values()
    return [after, *(cells for cells in later if corner_stays(after, cells) or not is_cornered(after))]


def neighbours(cells: Cells) -> list[tuple[int, int]]:
    return [pair for grid in turnings(cells)[:2] for row in grid for pair in pairwise(row)]


def alike_neighbours(cells: Cells) -> int:
    return sum(1 for a, b in neighbours(cells) if a and b and a / b in (0.5, 1, 2))


def standing(rules: RuleSet, before: Cells, after: Cells) -> dict[str, object]:
    """How well the slide to `after` keeps each habit, weightiest first."""
    habits: dict[str, object] = {
        "corner": not is_needless_lift(rules, before, after),
        "safe": (not can_end(rules, after), not can_end_by_next_move(rules, after)),
        "escape": not can_be_forced_out(rules, after),
        "chain": chain(after, 16) >= chain(before, 16),
        "ahead": max(chain(cells, 8) for cells in one_move_on(rules, after)),
        "row": corner_row(after),
        "tidy": max(cells.count(0) for cells in one_move_on(rules, after)),
    }
    return habits if len(before) > 9 else {name: habits[name] for name in ("safe", "tidy")}


def broken_habits(rules: RuleSet, cells: Cells) -> dict[str, str]:
    """A move breaks the first habit in which it falls short of the move that stands best."""
    standings = {move: standing(rules, cells, after) for move, after in slides(rules, cells).items()}
    best = max(standings.values(), key=lambda habits: list(habits.values()), default={})
    return {
        move: next(name for name in best if habits[name] != best[name])
        for move, habits in standings.items()
        if habits != best
    }
