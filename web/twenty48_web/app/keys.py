"""What each key and each swipe means."""

from collections.abc import Callable, Mapping
from math import hypot
from string import ascii_lowercase

from twenty48.rules.rulesets import CLASSIC
from twenty48_web.markup import actions
from twenty48_web.markup.actions import MOVE, Action

_NAMED_KEYS = {
    "ArrowLeft": MOVE("L"),
    "ArrowUp": MOVE("U"),
    "ArrowRight": MOVE("R"),
    "ArrowDown": MOVE("D"),
    "Backspace": actions.UNDO,
    "Escape": actions.MENU,
    " ": actions.PLAY_OR_PAUSE,
    "Home": actions.TO_START,
    "End": actions.TO_END,
}
_MOVE_PLACES = dict(zip("awds", map(MOVE, "LURD"), strict=True))
_VI_KEYS = dict(zip("hklj", map(MOVE, "LURD"), strict=True))
_DIGITS = {str(row): actions.READ_ROW(row) for row in range(1, max(CLASSIC.sizes) + 1)}
_COMMANDS = {
    "z": actions.UNDO,
    "u": actions.UNDO,
    "y": actions.REDO,
    "e": actions.EDIT,
    "r": actions.NEW_GAME,
    "?": actions.HINT,
    "b": actions.READ_BOARD,
}
_LETTERS = _MOVE_PLACES | _VI_KEYS | _DIGITS | _COMMANDS
_QWERTY = {f"Key{letter.upper()}": letter for letter in ascii_lowercase}
_LAST_LATIN = "\u02af"
"""The end of Unicode's Latin blocks, which hold letters such as ü, ı and ə."""


def key_action(key: str, code: str, has_letter_keys: Callable[[], bool]) -> Action | None:
    """`key` is what was typed and `code` where it is, as in a keyboard event."""
    if key in _NAMED_KEYS:
        return _NAMED_KEYS[key]
    if not has_letter_keys():
        return None
    place = code.replace("Key", "").replace("Digit", "").lower()
    if place in _MOVE_PLACES:
        return _MOVE_PLACES[place]
    # Some layouts, such as the French, type something else on the row of digits.
    goes_by_place = not _is_latin(key) or (place.isdigit() and key not in _LETTERS)
    return _LETTERS.get(place if goes_by_place else key.lower())


def letters_that_work(layout: Mapping[str, str]) -> dict[str, list[str]]:
    """The letters for each action's name. `layout` gives the key at each code, and is empty if unknown."""
    layout = {**_QWERTY, **layout}
    letters = {MOVE.name: [layout[code].upper() for code in ("KeyW", "KeyA", "KeyS", "KeyD")]}
    for code, key in layout.items():
        action = key_action(key, code, lambda: True)
        if action and action.name != MOVE.name:
            letters.setdefault(action.name, []).append(key.upper())
    return letters


def _is_latin(key: str) -> bool:
    return len(key) == 1 and key <= _LAST_LATIN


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
