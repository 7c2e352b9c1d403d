"""Why a move is good, in terms that a player can check on the board."""

from enum import Enum, auto
from itertools import pairwise

from twenty48.coach.search import with_new_tile
from twenty48.rules.board import DIRECTIONS, Cells, lanes
from twenty48.rules.game import Setup, is_stuck, is_won
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import slide

_LIKELY = 0.5
# Smaller tiles come and go too fast to build a reason on.
_SMALLEST_ANCHOR = 16
_SMALLEST_PAIR = 8


class Reason(Enum):
    KEEPS_CORNER = auto()
    """The biggest tile stays in its corner."""
    KEEPS_ROW = auto()
    """The top or bottom row holds the biggest tile, is full, and stays full."""
    SETS_UP_MERGE = auto()
    """Two equal tiles come side by side, bigger than any that were."""
    AVOIDS_END = auto()
    """No new tile can end the game, where after another move it would at least half the time."""


def find_reason(rules: RuleSet, size: int, cells: Cells, move: str) -> Reason | None:
    """The weightiest thing that is true of `move` and untrue of some other legal move."""
    slid = {direction: slide(rules, size, cells, direction)[0] for direction in DIRECTIONS}
    after = slid.pop(move)
    others = [other for other in slid.values() if other != cells]
    # Whether a game is over does not depend on its seed.
    setup = Setup(rules, size, seed=0)
    if is_won(setup, after):
        return None
    if _end_chance(setup, after) == 0 and any(_end_chance(setup, other) >= _LIKELY for other in others):
        return Reason.AVOIDS_END
    for reason, holds in (
        (Reason.KEEPS_CORNER, _keeps_corner),
        (Reason.KEEPS_ROW, _keeps_row),
        (Reason.SETS_UP_MERGE, _sets_up_merge),
    ):
        if holds(size, cells, after) and not all(holds(size, cells, other) for other in others):
            return reason
    return None


def _end_chance(setup: Setup, after: Cells) -> float:
    if after.count(0) > 1:
        return 0
    return sum(chance for cells, chance in with_new_tile(setup.rules, after) if is_stuck(setup, cells))


def _keeps_corner(size: int, before: Cells, after: Cells) -> bool:
    return any(
        before[corner] == max(before) >= _SMALLEST_ANCHOR and after[corner] == max(after)
        for corner in (0, size - 1, -size, -1)
    )


def _keeps_row(size: int, before: Cells, after: Cells) -> bool:
    return any(
        max(before[row]) == max(before) >= _SMALLEST_ANCHOR and all(before[row]) and all(after[row])
        for row in (slice(size), slice(-size, None))
    )


def _sets_up_merge(size: int, before: Cells, after: Cells) -> bool:
    pair = _biggest_pair(size, after)
    return pair >= _SMALLEST_PAIR and pair > _biggest_pair(size, before)


def _biggest_pair(size: int, cells: Cells) -> int:
    lines = [read(cells) for direction in "LU" for read in lanes(size, direction).readers]
    return max((first for line in lines for first, second in pairwise(line) if first == second), default=0)
