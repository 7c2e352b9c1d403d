"""The rule sets, Classic and Cascade, and the table of the boards that can be played."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from twenty48.rules.board import Cells

REMEMBERED_LINES = 8192
_CASCADE_MERGE_POINTS = 100


class LineSlide(NamedTuple):
    """One line after sliding toward index 0. `sources[i]` lists where the tiles now in cell `i` were."""

    tiles: Cells
    points: int
    sources: tuple[tuple[int, ...], ...]


@lru_cache(maxsize=REMEMBERED_LINES)
def _merge_once(line: Cells) -> LineSlide:
    tiles: list[int] = []
    sources: list[tuple[int, ...]] = []
    points = 0
    for index, tile in enumerate(line):
        if not tile:
            continue
        if tiles and tiles[-1] == tile and len(sources[-1]) == 1:
            tiles[-1] += tile
            sources[-1] += (index,)
            points += tiles[-1]
        else:
            tiles.append(tile)
            sources.append((index,))
    gap = len(line) - len(tiles)
    return LineSlide(tuple(tiles + [0] * gap), points, tuple(sources + [()] * gap))


@lru_cache(maxsize=REMEMBERED_LINES)
def _merge_in_chains(line: Cells) -> LineSlide:
    tiles = list(line)
    sources: list[tuple[int, ...]] = [(index,) if tile else () for index, tile in enumerate(line)]
    points = 0
    changed = True
    while changed:
        changed = False
        for index in range(1, len(tiles)):
            tile, ahead = tiles[index], tiles[index - 1]
            if tile and ahead in (0, tile):
                points += _CASCADE_MERGE_POINTS if ahead else 0
                tiles[index - 1], tiles[index] = ahead + tile, 0
                sources[index - 1], sources[index] = sources[index - 1] + sources[index], ()
                changed = True
    return LineSlide(tuple(tiles), points, tuple(sources))


class RuleSet(NamedTuple):
    name: str
    start_tiles: int
    four_one_in: int
    ends_at_goal: bool
    slide_line: Callable[[Cells], LineSlide]

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(size for rules, size in BOARDS.values() if rules.name == self.name)

    def board(self, size: int) -> str:
        return f"{self.name}-{size}"

    def goal(self, size: int) -> int:
        return _GOALS[self.name, size]

    def __repr__(self) -> str:
        return self.name.upper()


CLASSIC = RuleSet("classic", start_tiles=2, four_one_in=10, ends_at_goal=False, slide_line=_merge_once)
CASCADE = RuleSet("cascade", start_tiles=1, four_one_in=4, ends_at_goal=True, slide_line=_merge_in_chains)
RULE_SETS = {rules.name: rules for rules in (CLASSIC, CASCADE)}

# A new board needs a row here and nothing else. Menus list the boards in this order.
# The columns are the rules, the size, the goal tile, and the number in replay codes, which can never change.
_TABLE = (
    (CLASSIC, 3, 512, 0),
    (CLASSIC, 4, 2048, 1),
    (CLASSIC, 5, 2048, 2),
    (CLASSIC, 6, 2048, 3),
    (CLASSIC, 7, 2048, 5),
    (CLASSIC, 8, 2048, 6),
    (CASCADE, 4, 2048, 4),
)

BOARDS = {rules.board(size): (rules, size) for rules, size, _goal, _number in _TABLE}
"""Every board by its name in links and saves, such as `classic-4`."""
BIG_BOARDS = [rules.board(size) for rules, size, _goal, _number in _TABLE if size > 6]
"""Home and Statistics keep these out of the way until the player wants them."""
BOARD_NUMBERS = {rules.board(size): number for rules, size, _goal, number in _TABLE}
_GOALS = {(rules.name, size): goal for rules, size, goal, _number in _TABLE}
