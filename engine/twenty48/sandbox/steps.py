"""A trail written down: where it starts, and its steps as text.

A move is its letter. An edit is `E` and two digits of base 36 for each cell that it changes: the cell's
number, and its digit in a position code. So `LE3bU` is Left, a 2048 put into the fourth cell, and Up.
"""

import re
from typing import NamedTuple

from twenty48.play.modes import MOVES_WORTH_ASKING
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup, try_move
from twenty48.rules.position_code import DIGITS, digit_of, tile_of
from twenty48.rules.trail import Trail

MOST_STEPS = 10_000
LONGEST_STEP = 1 + 2 * len(DIGITS)
"""In letters: an edit of every cell of the largest board."""

_EDIT = "E"
_STEP = re.compile(r"[LURD]|E(?:[0-9a-z]{2})+")


class TrailNotes(NamedTuple):
    setup: Setup
    first: Position
    done: str = ""
    undone: str = ""
    """The steps that a redo would bring back, the next one first."""

    @property
    def steps(self) -> list[str]:
        return _STEP.findall(self.done + self.undone)

    @property
    def is_worth_asking(self) -> bool:
        """Whether to ask before replacing it."""
        return len(self.steps) >= MOVES_WORTH_ASKING

    def includes(self, other: "TrailNotes") -> bool:
        """Whether the other is this trail, or an earlier state of it."""
        is_same_start = (self.setup, self.first) == (other.setup, other.first)
        return is_same_start and self.steps[: len(other.steps)] == other.steps

    def with_step(self, step: str) -> "TrailNotes":
        return self._replace(done=self.done + step, undone="")

    def after_undo(self) -> "TrailNotes":
        cut = len(self.done.rstrip(DIGITS)) - 1
        return self._replace(done=self.done[:cut], undone=self.done[cut:] + self.undone)

    def after_redo(self) -> "TrailNotes":
        step = next(_STEP.finditer(self.undone))[0]
        return self._replace(done=self.done + step, undone=self.undone.removeprefix(step))

    def follow(self) -> Trail:
        """Raises `ValueError` or `IndexError` for notes that no trail can have left."""
        done, undone = _STEP.findall(self.done), _STEP.findall(self.undone)
        if "".join(done + undone) != self.done + self.undone or len(done + undone) > MOST_STEPS:
            raise ValueError("not the steps of a trail")
        trail = Trail(self.setup, self.first)
        for step in done + undone:
            if step.startswith(_EDIT):
                trail.edit(_edited(trail.position.cells, step))
            elif position := try_move(self.setup, trail.position, step):
                trail.add(position)
            else:
                raise ValueError("a move that changes nothing")
        trail.seek(len(done))
        return trail


def edit_step(before: Cells, after: Cells) -> str:
    changes = (DIGITS[cell] + digit_of(tile) for cell, tile in enumerate(after) if tile != before[cell])
    return _EDIT + "".join(changes)


def _edited(before: Cells, step: str) -> Cells:
    cells = list(before)
    for cell, digit in zip(step[1::2], step[2::2], strict=True):
        cells[DIGITS.index(cell)] = tile_of(digit)
    return tuple(cells)
