"""The Twenty48 engine. The names in `__all__` are the public interface; see docs/interface.md."""

from twenty48.errors import Twenty48Error
from twenty48.interface import advance, legal_moves, replay, slide, start
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import CASCADE, CLASSIC

__all__ = [
    "CASCADE",
    "CLASSIC",
    "Position",
    "Setup",
    "Twenty48Error",
    "advance",
    "legal_moves",
    "replay",
    "slide",
    "start",
]
