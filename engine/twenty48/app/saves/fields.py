"""Checks on stored values. Each raises ValueError, which marks the entry as damaged."""

import re
from typing import Any, TypeVar

Data = dict[str, Any]
T = TypeVar("T")

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""All that reading JSON of the wrong shape can raise."""

_LARGEST = 2**63
_LATEST_TIME = 2**37


def require(condition: object) -> None:
    if not condition:
        raise ValueError("unexpected value")


def whole(value: Any, least: int = 0) -> int:
    require(type(value) is int and least <= value < _LARGEST)
    return int(value)


def timestamp(value: Any) -> int:
    require(whole(value) < _LATEST_TIME)
    return int(value)


def word(value: Any) -> str:
    require(type(value) is str and re.fullmatch(r"[0-9A-Za-z-]*", value))
    return str(value)


def flat(shape: type[T], data: Data, least: int = 0) -> T:
    """A named tuple of numbers, flags and words, each of the same type as its default."""
    defaults: Data = shape._field_defaults  # type: ignore[attr-defined]
    for name, default in defaults.items():
        value = data[name]
        require(type(value) is type(default))
        if type(value) is int:
            whole(value, least)
        elif type(value) is str:
            word(value)
    return shape(**{name: data[name] for name in defaults})
