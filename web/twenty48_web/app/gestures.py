"""Recognises swipes, and the stray second half of a double tap."""

from math import hypot, inf
from typing import NamedTuple

_CLEAR_PIXELS = 18
_CLEAR_RATIO = 1.6
_LONG_PIXELS = 60
_LEAST_RATIO = 1.15


def is_drag(dx: float, dy: float) -> bool:
    return hypot(dx, dy) >= _CLEAR_PIXELS


def swipe_direction(dx: float, dy: float, *, is_finished: bool) -> str | None:
    """The move, once the swipe is clear. A long or finished swipe may be sloppier, but not a diagonal."""
    if not is_drag(dx, dy):
        return None
    ratio = _LEAST_RATIO if is_finished or hypot(dx, dy) >= _LONG_PIXELS else _CLEAR_RATIO
    if abs(dx) >= ratio * abs(dy):
        return "R" if dx > 0 else "L"
    if abs(dy) >= ratio * abs(dx):
        return "D" if dy > 0 else "U"
    return None


_SECONDS = 0.6
_FINGER_PIXELS = 24
_MOUSE_PIXELS = 6


class Tap(NamedTuple):
    x: float
    y: float
    at: float
    turn: int
    """This changes with the screen and with the dialog."""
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
