"""Checks on stored values. Each raises ValueError, which marks the entry as damaged."""

import re
from typing import Any, TypeVar

from twenty48.rules.board import is_tile
from twenty48.rules.position import Position, Setup

Data = dict[str, Any]
T = TypeVar("T")

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""All that reading JSON of the wrong shape can raise."""

_IMPOSSIBLE = 2**63
_LARGEST = 2**53
_LATEST_TIME = 2**37


def require(condition: object) -> None:
    if not condition:
        raise ValueError("unexpected value")


def whole(value: Any, least: int = 0) -> int:
    """Capped far below what is refused, so that playing on from any number never makes a damaged entry."""
    if type(value) is int and least <= value <= _LARGEST:
        return value
    require(type(value) is int and _LARGEST < value < _IMPOSSIBLE)
    return _LARGEST


def timestamp(value: Any) -> int:
    return min(whole(value), _LATEST_TIME)


def word(value: Any) -> str:
    require(type(value) is str and re.fullmatch(r"[0-9A-Za-z-]*", value))
    return str(value)


def parse_stored_position(setup: Setup, data: Data) -> Position:
    cells = tuple(map(whole, data["cells"]))
    require(len(cells) == setup.size**2 and all(is_tile(tile) for tile in cells if tile))
    return Position(cells, whole(data["score"]), whole(data["moves"]))


def flat(shape: type[T], data: Data, least: int = 0) -> T:
    """A named tuple of numbers, flags and words, each of the same type as its default."""
    defaults: Data = shape._field_defaults  # type: ignore[attr-defined]
    return shape(**{name: _like(default, data[name], least) for name, default in defaults.items()})


def _like(default: object, value: Any, least: int) -> object:
    require(type(value) is type(default))
    if type(value) is int:
        return whole(value, least)
    return word(value) if type(value) is str else value
