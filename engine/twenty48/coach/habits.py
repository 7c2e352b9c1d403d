"""The habits of the corner method, in the one table that hints, reviews and lessons share (docs/learning.md).

A habit gives each legal move a mark. The table is read from the top: of the moves that are left, those
with a lower mark than another break that habit and drop out. So no move is faulted for a habit that could
only have been kept by giving up a weightier one.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from twenty48.coach.corner import CornerRule, has_corner_method, held_corners, legal_slides, stays
from twenty48.coach.features import (
    biggest_first,
    chain,
    corner_row,
    end_chance,
    next_boards,
    steps_from_corner,
)
from twenty48.rules.board import Cells
from twenty48.rules.position import Setup, is_won
from twenty48.rules.rulesets import RuleSet

SMALLEST_KEPT_LINK = 16
"""Smaller tiles come and go too fast for their order to be worth guarding."""
SMALLEST_PLANNED_LINK = 8

Mark = tuple[int, ...]
"""How well a move keeps a habit. Higher is better."""


class Habit(StrEnum):
    """Weightiest first."""

    CORNER = "corner"
    """The biggest tile, 32 or more, stays in its corner."""
    SAFE = "safe"
    """No new tile can end the game, after this move or after the right next one."""
    ESCAPE = "escape"
    """Wherever the new tile lands, some next move leaves the biggest tile in its corner."""
    CHAIN = "chain"
    """The tiles of 16 or more that fall in value away from the corner stay in line, or merge along it."""
    AHEAD = "ahead"
    """With the move after it, the move builds the best chain, counting tiles of 8 or more."""
    ROW = "row"
    """The corner's row is as full as it can be, with the biggest tiles."""
    TIDY = "tidy"
    """With the move after it, the move merges the most tiles."""


FAULTS = (Habit.CORNER, Habit.SAFE, Habit.ESCAPE, Habit.CHAIN)
"""To break one of these is a plain fault. The others only choose among sound moves."""
_BUILT_ON_THE_CORNER = (Habit.CHAIN, Habit.AHEAD, Habit.ROW)
"""With no big tile in a corner, a player cannot tell which corner these speak of."""


class Choice:
    """The legal moves on one board, as the habits see them. Marks are worked out when first asked for."""

    def __init__(self, rules: RuleSet, size: int, cells: Cells) -> None:
        self.rules, self.size, self.cells = rules, size, cells
        self.slid = {} if self.wins(cells) else dict(legal_slides(rules, size, cells))
        """Each legal move, with the cells after it and before the new tile."""
        self.habits = tuple(Habit) if has_corner_method(size) else (Habit.SAFE, Habit.TIDY)
        """The habits that apply to this board."""
        self._marks: dict[tuple[Habit, str], Mark] = {}
        self._sequels: dict[str, list[Cells]] = {}

    @cached_property
    def broken(self) -> dict[str, Habit]:
        """Each move that breaks a habit, with the weightiest that it breaks. Some move always breaks none."""
        return self.sift(self.habits)

    def kept(self, move: str) -> list[Habit]:
        """The habits that `move` keeps and another move breaks."""
        own = self.broken.get(move)
        passed = self.habits[: self.habits.index(own)] if own else self.habits
        return [habit for habit in passed if habit in self.broken.values()]

    def sift(self, habits: Iterable[Habit]) -> dict[str, Habit]:
        """`broken`, for a table of only these habits."""
        broken: dict[str, Habit] = {}
        left = [move for move, after in self.slid.items() if not self.wins(after)]
        for habit in habits:
            if len(left) < 2:
                break
            marks = {move: self.mark(habit, move) for move in left}
            best = max(marks.values())
            broken |= {move: habit for move in left if marks[move] < best}
            left = [move for move in left if move not in broken]
        return broken

    def lacks(self, move: str, better: str) -> Habit | None:
        """The weightiest habit that `better` keeps better than `move` does, and that the boards can show."""
        has_corner = any(
            max(cells) >= SMALLEST_KEPT_LINK and not steps_from_corner(self.size, cells)
            for cells in (self.cells, self.slid[better])
        )
        shown = [habit for habit in self.habits if has_corner or habit not in _BUILT_ON_THE_CORNER]
        return next((habit for habit in shown if self.mark(habit, better) > self.mark(habit, move)), None)

    def mark(self, habit: Habit, move: str) -> Mark:
        if (habit, move) not in self._marks:
            self._marks[habit, move] = self._work_out_mark(habit, move)
        return self._marks[habit, move]

    def wins(self, cells: Cells) -> bool:
        # Whether a game is won does not depend on its seed.
        return is_won(Setup(self.rules, self.size, seed=0), cells)

    @cached_property
    def lifts(self) -> list[str]:
        """The moves that take the biggest tile out of its corner, where another move need not."""
        return CornerRule(self.rules, self.size).lifts(self.cells, self.slid)

    def sequels(self, move: str) -> list[Cells]:
        """The board after `move`, and after each next move that keeps the corner. New tiles are left out."""
        if move not in self._sequels:
            after = self.slid[move]
            held = held_corners(self.size, after) if has_corner_method(self.size) else []
            later = (slid for _, slid in legal_slides(self.rules, self.size, after))
            self._sequels[move] = [after, *(slid for slid in later if not held or stays(held, slid))]
        return self._sequels[move]

    def _work_out_mark(self, habit: Habit, move: str) -> Mark:
        size, after = self.size, self.slid[move]
        match habit:
            case Habit.CORNER:
                return (move not in self.lifts,)
            case Habit.SAFE:
                # Safe from this move's new tile, and then from the next move's too.
                return tuple([not end_chance(self.rules, size, after, tiles) for tiles in (1, 2)])
            case Habit.ESCAPE:
                held = held_corners(size, after)
                replies = (legal_slides(self.rules, size, cells) for cells in next_boards(after))
                return (not held or all(any(stays(held, slid) for _, slid in each) for each in replies),)
            case Habit.CHAIN:
                return (
                    chain(size, after, SMALLEST_KEPT_LINK) >= chain(size, self.cells, SMALLEST_KEPT_LINK),
                )
            case Habit.AHEAD:
                return max([chain(size, cells, SMALLEST_PLANNED_LINK) for cells in self.sequels(move)])
            case Habit.ROW:
                return biggest_first(after, corner_row(size, after))
            case Habit.TIDY:
                return (max([cells.count(0) for cells in self.sequels(move)]),)
