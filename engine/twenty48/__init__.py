"""The Twenty48 engine. The names in `__all__` are the public interface; see docs/interface.md."""

from typing import TYPE_CHECKING

from twenty48.errors import Twenty48Error
from twenty48.interface import advance, legal_moves, replay, slide, slides, spawns, start
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import CASCADE, CLASSIC

__all__ = [
    "CASCADE",
    "CLASSIC",
    "Game",
    "Position",
    "Setup",
    "Twenty48Error",
    "advance",
    "bench",
    "hint",
    "legal_moves",
    "once",
    "replay",
    "slide",
    "slides",
    "spawn",
    "spawns",
    "start",
]

if TYPE_CHECKING:
    from twenty48.bots.toolkit import Game, bench, hint, once, spawn
else:

    def __getattr__(name: str) -> object:
        """The page imports this package at every start, and must not pay for what only bots use."""
        if name not in __all__:
            raise AttributeError(f"module 'twenty48' has no attribute {name!r}")
        from twenty48.bots import toolkit

        globals()[name] = getattr(toolkit, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
