"""Versioned JSON entries in a store that may be shared, damaged, full or blocked."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from twenty48.app.saves.fields import Data, whole
from twenty48.app.saves.store import Store, StoreError
from twenty48.errors import Twenty48Error

T = TypeVar("T")

VERSION = 1
MIGRATIONS: dict[int, Callable[[str, Data], Data]] = {}
"""`MIGRATIONS[n]` takes a key and its entry of version `n`, and returns the entry for version `n + 1`."""

EXPENDABLE = "history."
"""Entries under this prefix are dropped when storage is short."""
_MARKER = "format"
_SET_ASIDE = "damaged."

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Trouble(Enum):
    CANNOT_SAVE = auto()
    DAMAGED = auto()
    TOO_NEW = auto()


class Entries:
    """Every read asks the store, since another window may have written. Parsing is what is cached."""

    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self._store = store
        self._report = report
        self._reported: set[Trouble] = set()
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._unsaved: dict[str, str | None] = {}
        """Writes that the store has not taken yet, oldest first. None deletes."""
        self.check_version()

    def check_version(self) -> None:
        """Notice that a newer release has used this store, even where we never read what it wrote."""
        if self.read(_MARKER, lambda data: data["written"]) != VERSION:
            self.write(_MARKER, {"written": VERSION}, VERSION)

    def check_current(self) -> None:
        if Trouble.TOO_NEW in self._reported:
            raise Twenty48Error("Your save comes from a newer Twenty48. Update the game first.")

    def read(self, key: str, parse: Callable[[Data], T]) -> T | None:
        """The entry's value, or None if it is missing, damaged or too new."""
        text = self._text(key)
        if text is None:
            return None
        cached = self._parsed.get(key)
        if cached and cached[0] == text:
            return cached[1]  # type: ignore[no-any-return]
        try:
            data = _migrated(key, json.loads(text))
            value = None if data is None else parse(data)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            self.set_aside(key)
            return None
        if data is None:
            self._trouble(Trouble.TOO_NEW)
        self._parsed[key] = (text, value)
        return value

    def write(self, key: str, data: Data, value: object) -> None:
        """Store `data`, which `read` would parse to `value`."""
        text = _to_json({"v": VERSION, **data})
        self._parsed[key] = (text, value)
        if not key.startswith(EXPENDABLE):
            self._put(key, text)
        elif not self._unsaved and Trouble.TOO_NEW not in self._reported:
            self._try(key, text)

    def delete(self, key: str) -> None:
        self._parsed.pop(key, None)
        self._put(key, None)

    def set_aside(self, key: str) -> None:
        self._trouble(Trouble.DAMAGED)
        if (text := self._text(key)) is not None:
            self._put(_SET_ASIDE + key, text)
            self.delete(key)

    def keys(self, prefix: str = "") -> list[str]:
        try:
            keys = set(self._store.keys())
        except StoreError:
            keys = set()
        keys = keys.union(self._unsaved).difference(k for k, text in self._unsaved.items() if text is None)
        return sorted(key for key in keys if key.startswith(prefix))

    def dump(self) -> dict[str, Data]:
        """The entries that have been read and found sound, as they are stored."""
        return {
            key: json.loads(text)
            for key, (text, _value) in sorted(self._parsed.items())
            if text == self._text(key)
        }

    def erase(self) -> None:
        self.check_current()
        for key in self.keys():
            self.delete(key)
        self.check_version()

    def _text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._store.get(key)
        except StoreError:
            return None

    def _put(self, key: str, text: str | None) -> None:
        self._unsaved.pop(key, None)
        self._unsaved[key] = text
        if Trouble.TOO_NEW in self._reported:
            return
        # In order, so that what is stored is always a state that the game was once in.
        for waiting, waiting_text in list(self._unsaved.items()):
            if not self._try(waiting, waiting_text) and not self._try_with_more_room(waiting, waiting_text):
                self._trouble(Trouble.CANNOT_SAVE)
                return
            del self._unsaved[waiting]

    def _try(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._store.delete(key)
            else:
                self._store.set(key, text)
        except StoreError:
            return False
        return True

    def _try_with_more_room(self, key: str, text: str | None) -> bool:
        # In reverse order recent games go before best games.
        return any(self._try(spare, None) and self._try(key, text) for spare in self.keys(EXPENDABLE)[::-1])

    def _trouble(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)


def _migrated(key: str, data: Data) -> Data | None:
    """The entry in today's version, or None if it is from a later one."""
    version = whole(data["v"], least=1)
    for step in range(version, VERSION):
        data = MIGRATIONS[step](key, data)
    return data if version <= VERSION else None
