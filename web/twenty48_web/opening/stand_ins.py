"""What MicroPython lacks. In the opening's script, each name here replaces any other of that name."""

import builtins
import json
import re as native_re
from collections.abc import Callable, Iterator
from typing import Any

import js

# ruff: noqa: E731, N801


class NamedTuple:
    """It stands for dataclasses too. MicroPython ignores annotations, so the build adds `_fields`."""

    _fields: tuple[str, ...] = ()

    def __init__(self, *values: object, **named: object) -> None:
        for name, value in list(zip(self._fields, values)) + list(named.items()):
            setattr(self, name, value)

    def __iter__(self) -> Iterator[Any]:
        return iter([getattr(self, name) for name in self._fields])

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]


class LineCache:
    def __init__(self, compute: Callable[[Any], Any], limit: int) -> None:
        self._compute = compute

    def __getitem__(self, line: Any) -> Any:
        return self._compute(line)


class GNUTranslations:
    """The opening's few messages come as JSON."""

    def __init__(self, file: Any = None) -> None:
        messages = json.load(file) if file else {}
        self.gettext = lambda message: messages.get(message, message)


class bridge:
    window, document, boot, to_json = js, js.document, js.twenty48, json.dumps


class re:
    compile = native_re.compile
    fullmatch: Any = lambda pattern, text: js.RegExp.new(f"^(?:{pattern})$").test(text)


def cache(function: Callable[..., Any]) -> Callable[..., Any]:
    results: dict[object, Any] = {}
    return lambda *given: results[given] if given in results else results.setdefault(given, function(*given))


def itemgetter(*indexes: int) -> Callable[[Any], Any]:
    return lambda items: tuple([items[index] for index in indexes])


NullTranslations = GNUTranslations
NewType: Any = lambda name, base: base
lru_cache: Any = lambda maxsize: lambda function: function
zip: Any = lambda *iterables, strict=False: builtins.zip(*iterables)  # noqa: B905
isqrt: Any = lambda number: int(number**0.5)
hypot: Any = lambda x, y: (x * x + y * y) ** 0.5
_new_tuple: Any = lambda kind, values: kind(*values)
