"""Recognises swipes."""

from math import hypot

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
