"""The coach's hint on a live board."""

from typing import NamedTuple

from twenty48.i18n.text import _, formats
from twenty48.wording.names import DIRECTIONS
from twenty48_web.views.board import edge_mark
from twenty48_web.views.tree import Tree


class Hint(NamedTuple):
    line: str
    ratings: tuple[tuple[str, float], ...] = ()
    """Each legal move, the best first. There are none while the coach thinks."""


def hint_marks(hint: Hint | None) -> list[Tree]:
    """Each legal move on its wall, with how it compares to the best."""
    ratings = enumerate(hint.ratings if hint else ())
    return [edge_mark(move, formats().percent(share), is_best=not rank) for rank, (move, share) in ratings]


def hint_aloud(hint: Hint) -> str:
    ratings = ", ".join(f"{_(DIRECTIONS[move])} {formats().percent(share)}" for move, share in hint.ratings)
    return f"{hint.line} {ratings}"
