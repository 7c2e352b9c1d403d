"""The key-value store that a front end provides, and a write buffer for when it refuses."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """Storage is blocked, full or unreadable."""


class Store(Protocol):
    """Text under keys of letters, digits, `.` and `-`. A write is whole or not at all."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def delete(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStore:
    def __init__(self, texts: dict[str, str] | None = None) -> None:
        self.texts = {} if texts is None else texts

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def delete(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.texts)


class _Waiting(NamedTuple):
    text: str | None
    """None deletes."""
    replaces: str | None


class BufferedStore:
    def __init__(
        self,
        store: Store,
        spare_keys: Callable[[], list[str]],
        on_failure: Callable[[], None],
        on_room_made: Callable[[list[str]], None],
    ) -> None:
        """`spare_keys` names what may be deleted to make room, first to go first."""
        self.is_read_only = False
        self._store = store
        self._spare_keys = spare_keys
        self._on_failure = on_failure
        self._on_room_made = on_room_made
        self._last_seen: dict[str, str | None] = {}
        self._unreadable: set[str] = set()
        self._waiting: dict[str, _Waiting] = {}

    @property
    def waiting(self) -> Collection[str]:
        """The keys whose latest text is only in memory."""
        return self._waiting.keys()

    def get(self, key: str) -> str | None:
        if key in self._waiting:
            return self._waiting[key].text
        self._look_at(key)
        return self._last_seen.get(key)

    def keys(self) -> set[str]:
        try:
            keys = set(self._store.keys())
        except StoreError:
            keys = {key for key, text in self._last_seen.items() if text is not None}
        deleted = [key for key, waiting in self._waiting.items() if waiting.text is None]
        return keys.union(self._waiting).difference(deleted)

    def put(self, key: str, text: str | None) -> None:
        """Write, or with None delete, now or as soon as the store allows."""
        if self.offer(key, text):
            return
        if earlier := self._waiting.pop(key, None):
            replaces = earlier.replaces
        else:
            replaces = self._last_seen.get(key) if key in self._unreadable else self.get(key)
        self._waiting[key] = _Waiting(text, replaces)
        if not self.is_read_only:
            self._catch_up()

    def offer(self, key: str, text: str | None) -> bool:
        """Write now or never."""
        may_write = not (self.is_read_only or self._waiting or key in self._unreadable)
        return may_write and self._write(key, text)

    def _catch_up(self) -> None:
        """In order, so that records still reach the store before the game that earned them."""
        while self._waiting:
            key, (text, replaces) = next(iter(self._waiting.items()))
            self._look_at(key)
            # Our text was worked out from `replaces`. Anything else there is someone's progress, and stays.
            is_outdated = self._last_seen.get(key) != replaces
            if key in self._unreadable or not (is_outdated or self._write_making_room(key, text)):
                self._on_failure()
                return
            del self._waiting[key]

    def _look_at(self, key: str) -> None:
        try:
            self._last_seen[key] = self._store.get(key)
        except StoreError:
            self._unreadable.add(key)
        else:
            self._unreadable.discard(key)

    def _write(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._store.delete(key)
                self._last_seen.pop(key, None)
            else:
                self._store.set(key, text)
                self._last_seen[key] = text
        except StoreError:
            return False
        return True

    def _write_making_room(self, key: str, text: str | None) -> bool:
        """Deletes spare entries if it must. If that does not help, they all stay."""
        if self._write(key, text):
            return True
        spares = {spare: kept for spare in self._spare_keys() if (kept := self.get(spare)) is not None}
        growth = len(text or "") - len(self._last_seen.get(key) or "")
        if text is None or growth > sum(map(len, spares.values())):
            return False
        deleted: list[str] = []
        for spare, kept in spares.items():
            # A store that will not take an entry's own text again could not take it back either.
            if not (self._write(spare, kept) and self._write(spare, None)):
                break
            deleted.append(spare)
            if self._write(key, text):
                self._on_room_made(deleted)
                return True
        if lost := [spare for spare in deleted if not self._write(spare, spares[spare])]:
            self._on_room_made(lost)
        return False
