"""The corner guard: it holds back, once, a move that would needlessly lift the biggest tile."""

from twenty48.coach.corner import held_corners
from twenty48.coach.habits import Choice
from twenty48.rules.board import Cells
from twenty48.rules.position import Setup

_SMALLEST_GUARDED = 64


def is_guarded(cells: Cells) -> bool:
    return max(cells) >= _SMALLEST_GUARDED


class CornerGuard:
    """It uses no search and shows no move, so a game that it guards is not marked as hinted."""

    def __init__(self) -> None:
        self._held_back: tuple[Cells, str] | None = None

    def holds_back(self, setup: Setup, cells: Cells, move: str) -> bool:
        """Whether to refuse `move` on this board. The same move again goes through."""
        is_repeat, self._held_back = self._held_back == (cells, move), None
        if is_repeat or not is_guarded(cells):
            return False
        choice, held = Choice(setup.rules, setup.size, cells), held_corners(setup.size, cells)
        # A tile that stays put, and is only outgrown by a merge elsewhere, has not been taken anywhere.
        if move in choice.lifts and all(choice.slid[move][corner] < cells[corner] for corner in held):
            self._held_back = (cells, move)
        return self._held_back is not None
