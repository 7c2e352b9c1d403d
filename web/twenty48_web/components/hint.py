"""The coach's hint on a board: one arrow and one line."""

from typing import NamedTuple

from twenty48_web.components.controls import icon
from twenty48_web.markup.tree import Tree, h


class Hint(NamedTuple):
    line: str
    move: str | None = None
    """None for words alone, as while the coach thinks."""


def hint_marks(hint: Hint | None, size: int) -> list[Tree]:
    return [move_arrow(hint.move, size)] if hint and hint.move else []


def move_arrow(move: str, size: int) -> Tree:
    """It sits on a gap between two rows, where no number reaches, near the wall that `move` pushes toward."""
    across, down = {
        "L": (1, size // 2),
        "R": (size - 1, size // 2),
        "U": (size / 2, 1),
        "D": (size / 2, size - 1),
    }[move]
    place = f"--across:{across};--down:{down}"
    return h("span.move-arrow", icon("arrow", f".points-{move}"), data_move=move, style=place)
