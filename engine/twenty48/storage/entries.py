"""Versioned JSON entries in a store that may be shared, damaged, full or blocked."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from twenty48.errors import Twenty48Error
from twenty48.storage.fields import MALFORMED, Data, whole
from twenty48.storage.store import BufferedStore, Store

T = TypeVar("T")

VERSION = 2
REPLAYS = "history."
"""A replay that does not fit is left out, so that it never holds up the saves behind it."""
RECENT_REPLAYS = REPLAYS + "recent"
"""The one entry that is deleted to make room for a game or a record."""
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

    def __init__(
        self, store: Store, report: Callable[[Trouble], None], migrate: Callable[["Entries"], None]
    ) -> None:
        """`migrate` turns all entries of an older version into today's."""
        self.refused: set[str] = set()
        """The keys of replays that the store would not take."""
        self._store = BufferedStore(
            store, self._spare_keys, lambda: self._trouble(Trouble.CANNOT_SAVE), self._tell_of_loss
        )
        self._report = report
        self._reported: set[Trouble] = set()
        self._migrate = migrate
        self._is_migrating = False
        self._parsed: dict[str, tuple[str, Any]] = {}
        self.check_version()

    def check_version(self) -> None:
        """Migrates an older store, and notices a newer release even where we never read what it wrote."""
        if self.read(_MARKER, lambda data: whole(data["written"])) != VERSION:
            self._upgrade()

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
            data = json.loads(text)
            version = whole(data["v"], least=1)
            value = parse(data) if version == VERSION else None
        except MALFORMED:
            self.set_aside(key)
            return None
        if version < VERSION:
            # A tab of an older release can slip in one last save before it hears of the migration.
            self._upgrade()
            if self._store.get(key) == text:
                self.set_aside(key)
            return self.read(key, parse)
        if version > VERSION:
            self._store.is_read_only = True
            self._trouble(Trouble.TOO_NEW)
        self._parsed[key] = (text, value)
        return value

    def text(self, key: str) -> str | None:
        return self._store.get(key)

    def write(self, key: str, data: Data, value: object = None, *, makes_room: bool = False) -> None:
        """Stores `data`. Passing the `value` that it stands for spares the next `read` its parsing."""
        text = _to_json({**data, "v": VERSION})
        if value is not None:
            self._parsed[key] = (text, value)
        if self._is_migrating or not key.startswith(REPLAYS):
            self._store.put(key, text, makes_room=makes_room and not self._is_migrating)
        elif not self._store.offer(key, text):
            self.refused.add(key)
            if not (self._store.waiting or self._store.is_read_only):
                self._trouble(Trouble.REPLAYS_LOST)

    def unsaved(self) -> set[str]:
        return self.refused.union(self._store.waiting) - {_MARKER}

    def delete(self, key: str) -> None:
        self._parsed.pop(key, None)
        self._store.put(key, None)

    def set_aside(self, key: str) -> None:
        """Moves a damaged entry out of the game's sight."""
        # What a newer release wrote may only look damaged to this one.
        if not self._store.is_read_only:
            self._trouble(Trouble.DAMAGED)
        # If there is no room for the copy, that must not hold up the saves that follow.
        self._store.offer(_SET_ASIDE + key, self._store.get(key))
        self.delete(key)

    def keys(self, prefix: str = "") -> list[str]:
        return self._store.keys(prefix)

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

    def _upgrade(self) -> None:
        if self._is_migrating or self._store.is_read_only:
            return
        self._is_migrating = True
        try:
            # The first marker stops older releases from saving. The second says that the work is done.
            self.write(_MARKER, {"written": 0})
            self._migrate(self)
            self.write(_MARKER, {"written": VERSION})
        finally:
            self._is_migrating = False

    def _spare_keys(self) -> list[str]:
        return [*self.keys(_SET_ASIDE), RECENT_REPLAYS]

    def _tell_of_loss(self, keys: list[str]) -> None:
        if RECENT_REPLAYS in keys:
            self._trouble(Trouble.REPLAYS_LOST)

    def _trouble(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)
