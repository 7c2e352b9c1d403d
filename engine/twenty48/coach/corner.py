"""The corner rule: the biggest tile stays in its corner for as long as a move can keep it there.

The coach's search obeys it, and the corner guard holds a player to it.
"""

from collections.abc import Iterator, Mapping
from functools import cache

from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import Setup, is_stuck, is_won
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import slide

SMALLEST_ANCHOR = 32
"""A smaller tile is outgrown too soon to be worth a corner."""
SMALLEST_GUARDED = 64


def has_corner_method(size: int) -> bool:
    """A 3×3 board has no room to keep a corner."""
    return size > 3


@cache
def corners(size: int) -> tuple[int, ...]:
    return (0, size - 1, size * (size - 1), size * size - 1)


def held_corners(size: int, cells: Cells) -> list[int]:
    """The corners that hold the biggest tile. There are none while it is below `SMALLEST_ANCHOR`."""
    biggest = max(cells)
    return [corner for corner in corners(size) if cells[corner] == biggest >= SMALLEST_ANCHOR]


def is_astray(size: int, cells: Cells) -> bool:
    """Whether the biggest tile is big enough for a corner, and is in none."""
    biggest = max(cells)
    return biggest >= SMALLEST_ANCHOR and biggest not in (cells[0], cells[size - 1], cells[-size], cells[-1])


def stays(held: list[int], after: Cells) -> bool:
    """Whether one of the `held_corners` still holds the biggest tile. Another corner will not do."""
    return max(after) in map(after.__getitem__, held)


def legal_slides(rules: RuleSet, size: int, cells: Cells) -> Iterator[tuple[str, Cells]]:
    """Each move that changes the board, with the cells after it and before the new tile."""
    for move in DIRECTIONS:
        after = slide(rules, size, cells, move)[0]
        if after != cells:
            yield move, after


class CornerRule:
    """Which moves the coach may play on one board."""

    def __init__(self, rules: RuleSet, size: int) -> None:
        # Whether a game is over does not depend on its seed.
        self._setup = Setup(rules, size, seed=0)

    def held(self, cells: Cells) -> list[int]:
        """The corners that the rule guards."""
        size = self._setup.size
        return held_corners(size, cells) if has_corner_method(size) else []

    def is_kept(self, held: list[int], after: Cells) -> bool:
        """Whether the slide to `after` keeps the corner. The game comes first.

        So a move that wins always counts, and one that leaves a new 2 to end the game never does.
        """
        if not stays(held, after):
            return is_won(self._setup, after)
        if after.count(0) > 1:
            return True
        filled = tuple([tile or 2 for tile in after])
        return not is_stuck(self._setup, filled) or is_won(self._setup, after)

    def barred(self, cells: Cells, slid: Mapping[str, Cells]) -> list[str]:
        """The moves that do not keep the corner, where another does. `slid` has each legal move's result."""
        if not (held := self.held(cells)):
            return []
        failing = [move for move, after in slid.items() if not self.is_kept(held, after)]
        return failing if len(failing) < len(slid) else []

    def lifts(self, cells: Cells, slid: Mapping[str, Cells]) -> list[str]:
        """The `barred` moves that take the biggest tile out of its corner. The others risk the game."""
        return [move for move in self.barred(cells, slid) if not stays(self.held(cells), slid[move])]


class CornerGuard:
    """Holds back, once, a needless lift. It shows no move, so the game is not marked as hinted."""

    def __init__(self) -> None:
        self._held_back: tuple[Cells, str] | None = None

    def holds_back(self, setup: Setup, cells: Cells, move: str) -> bool:
        """Whether to refuse `move` on this board. The same move again goes through."""
        is_repeat, self._held_back = self._held_back == (cells, move), None
        if is_repeat or max(cells) < SMALLEST_GUARDED or is_won(setup, cells):
            return False
        rule, slid = CornerRule(setup.rules, setup.size), dict(legal_slides(setup.rules, setup.size, cells))
        # A tile that stays put, and is only outgrown by a merge elsewhere, has not been taken anywhere.
        if move in rule.lifts(cells, slid) and all(slid[move][at] < cells[at] for at in rule.held(cells)):
            self._held_back = (cells, move)
        return self._held_back is not None
