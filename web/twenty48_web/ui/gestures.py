"""What keys and swipes mean. No browser in here."""

from math import hypot
from typing import NamedTuple


class Action(NamedTuple):
    """Asks a screen for its `on_<name>(value)`. Every input device produces these."""

    name: str
    value: str = ""


_NAMED_KEYS = {
    "ArrowLeft": Action("move", "L"),
    "ArrowUp": Action("move", "U"),
    "ArrowRight": Action("move", "R"),
    "ArrowDown": Action("move", "D"),
    "Backspace": Action("undo"),
    "Escape": Action("menu"),
    " ": Action("toggle"),
    "Home": Action("rewind"),
    "End": Action("skip"),
}
_MOVE_LETTERS = {letter: Action("move", move) for letter, move in zip("awds", "LURD", strict=True)}
_LETTERS = {
    **_MOVE_LETTERS,
    "z": Action("undo"),
    "u": Action("undo"),
    "r": Action("new_game"),
    "?": Action("hint"),
    "b": Action("read_board"),
    **{digit: Action("read_row", digit) for digit in "123456"},
}
_LAST_LATIN = "\u02af"
"""Up to here Unicode is Latin, with letters such as ü, ı and ə."""

_CLEAR_PIXELS = 18
_CLEAR_RATIO = 1.6
_LONG_PIXELS = 60
_LEAST_RATIO = 1.15


def key_action(key: str, code: str, *, letter_keys: bool) -> Action | None:
    """`key` is what was typed and `code` where it is, as in a keyboard event."""
    if key in _NAMED_KEYS:
        return _NAMED_KEYS[key]
    if not letter_keys:
        return None
    place = code.removeprefix("Key").removeprefix("Digit").lower()
    if place in _MOVE_LETTERS:
        return _MOVE_LETTERS[place]
    # Some layouts, such as the French, type something else on the row of digits.
    goes_by_place = not _is_latin(key) or (place.isdigit() and key not in _LETTERS)
    return _LETTERS.get(place if goes_by_place else key.lower())


def _is_latin(key: str) -> bool:
    return len(key) == 1 and key <= _LAST_LATIN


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
