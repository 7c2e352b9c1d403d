"""Tells the stray second half of a double tap from a tap that was meant."""

from math import hypot, inf
from typing import NamedTuple

_SECONDS = 0.6
_FINGER_PIXELS = 24
_MOUSE_PIXELS = 6


class Tap(NamedTuple):
    x: float
    y: float
    at: float
    turn: int
    """This changes with the screen and with the box."""
    action: str = ""
    is_by_mouse: bool = False


class StrayTaps:
    def __init__(self) -> None:
        self._last = Tap(0, 0, -inf, 0)

    def is_stray(self, tap: Tap) -> bool:
        """Whether it comes soon after another on the same spot, where something else has appeared since."""
        last = self._last
        is_near = hypot(tap.x - last.x, tap.y - last.y) < (
            _MOUSE_PIXELS if tap.is_by_mouse else _FINGER_PIXELS
        )
        is_on_something_else = tap.turn != last.turn and not (tap.action and tap.action == last.action)
        if is_near and is_on_something_else and tap.at - last.at < _SECONDS:
            return True
        self._last = tap
        return False
