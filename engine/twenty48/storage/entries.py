"""Versioned JSON entries in a store that may be shared, damaged, full or blocked."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from twenty48.errors import Twenty48Error
from twenty48.storage.fields import MALFORMED, Data, whole
from twenty48.storage.store import BufferedStore, Store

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
    REPLAYS_LOST = auto()
    DAMAGED = auto()
    TOO_NEW = auto()


class Entries:
    """Every read asks the store, since another window may have written. Parsing is what is cached."""

    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self.refused: set[str] = set()
        """The keys of expendable entries that the store would not take."""
        self._store = BufferedStore(
            store, self._spare_keys, lambda: self._trouble(Trouble.CANNOT_SAVE), self._tell_of_loss
        )
        self._report = report
        self._reported: set[Trouble] = set()
        self._parsed: dict[str, tuple[str, Any]] = {}
        self.check_version()

    def check_version(self) -> None:
        """Notice that a newer release has used this store, even where we never read what it wrote."""
        if self.read(_MARKER, lambda data: whole(data["written"])) != VERSION:
            self.write(_MARKER, {"written": VERSION}, VERSION)

    def check_current(self) -> None:
        self.check_version()
        if self._store.is_read_only:
            raise Twenty48Error("Your save comes from a newer Twenty48. Update the game first.")

    def read(self, key: str, parse: Callable[[Data], T]) -> T | None:
        """The entry's value, or None if it is missing, damaged or too new."""
        text = self._store.get(key)
        if text is None:
            return None
        cached = self._parsed.get(key)
        if cached and cached[0] == text:
            return cached[1]  # type: ignore[no-any-return]
        try:
            data = _migrated(key, json.loads(text))
            value = None if data is None else parse(data)
        except MALFORMED:
            self._set_aside(key)
            return None
        if data is None:
            self._store.is_read_only = True
            self._trouble(Trouble.TOO_NEW)
        self._parsed[key] = (text, value)
        return value

    def write(self, key: str, data: Data, value: object) -> None:
        """Store `data`, which `read` would parse to `value`."""
        if not key.startswith(EXPENDABLE):
            text = _to_json({"v": VERSION, **data})
            self._parsed[key] = (text, value)
            self._store.put(key, text)
        elif not self.offer(key, data, value):
            self.refused.add(key)
            if not (self._store.waiting or self._store.is_read_only):
                self._tell_of_loss([key])

    def offer(self, key: str, data: Data, value: object) -> bool:
        """`write`, but only if the store takes it now."""
        text = _to_json({"v": VERSION, **data})
        if is_stored := self._store.offer(key, text):
            self._parsed[key] = (text, value)
        return is_stored

    def unsaved(self) -> set[str]:
        return self.refused.union(self._store.waiting) - {_MARKER}

    def delete(self, key: str) -> None:
        self._parsed.pop(key, None)
        self._store.put(key, None)

    def _set_aside(self, key: str) -> None:
        # What a newer release wrote may only look damaged to this one.
        if not self._store.is_read_only:
            self._trouble(Trouble.DAMAGED)
        # If there is no room for the copy, that must not hold up the saves that follow.
        self._store.offer(_SET_ASIDE + key, self._store.get(key))
        self.delete(key)

    def keys(self, prefix: str = "") -> list[str]:
        stored = self._store.keys()
        return sorted(key for key in stored if key.startswith(prefix))

    def dump(self) -> dict[str, Data]:
        """The entries that have been read and found sound, as they are stored."""
        return {
            key: json.loads(text)
            for key, (text, _value) in sorted(self._parsed.items())
            if text == self._store.get(key)
        }

    def erase(self) -> None:
        self.check_current()
        for key in self.keys():
            self.delete(key)
        self.check_version()

    def _spare_keys(self) -> list[str]:
        # In reverse order recent games go before best games.
        return self.keys(EXPENDABLE)[::-1] + self.keys(_SET_ASIDE)

    def _tell_of_loss(self, keys: list[str]) -> None:
        if any(key.startswith(EXPENDABLE) for key in keys):
            self._trouble(Trouble.REPLAYS_LOST)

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
