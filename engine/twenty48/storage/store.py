"""The key-value store that a front end provides, and a write buffer for when it refuses."""

from collections.abc import Callable, Collection
from itertools import dropwhile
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
    """What the store held when `text` was worked out."""
    makes_room: bool


class BufferedStore:
    """A store that never fails. What the real one refuses waits in memory, so the game plays on."""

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

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._store.keys()
        except StoreError:
            stored = [key for key, text in self._last_seen.items() if text is not None]
        keys = {key for key in (*stored, *self._waiting) if key.startswith(prefix)}
        return sorted(keys - {key for key, waiting in self._waiting.items() if waiting.text is None})

    def put(self, key: str, text: str | None, *, makes_room: bool = False) -> None:
        """Writes, or with None deletes, now or as soon as the store allows."""
        if self.offer(key, text):
            return
        if earlier := self._waiting.get(key):
            replaces = earlier.replaces
            if text is None or not self._is_ahead_of_a_delete(key):
                del self._waiting[key]  # It goes to the back of the queue.
        else:
            replaces = self._last_seen.get(key) if key in self._unreadable else self.get(key)
        self._waiting[key] = _Waiting(text, replaces, makes_room)
        if not self.is_read_only:
            self._catch_up()

    def offer(self, key: str, text: str | None) -> bool:
        """Writes now or never."""
        may_write = not (self.is_read_only or self._waiting or key in self._unreadable)
        return may_write and self._write(key, text)

    def _is_ahead_of_a_delete(self, key: str) -> bool:
        """Such a write keeps its place, since it may hold the only copy of what is then deleted."""
        queue = [
            waiting.text for _key, waiting in dropwhile(lambda item: item[0] != key, self._waiting.items())
        ]
        return queue[0] is not None and None in queue

    def _catch_up(self) -> None:
        """In order, so that records still reach the store before the game that earned them."""
        is_urgent = any(waiting.makes_room for waiting in self._waiting.values())
        write = self._write_making_room if is_urgent else self._write
        while self._waiting:
            key, (text, replaces, _makes_room) = next(iter(self._waiting.items()))
            self._look_at(key)
            # If another window has saved this entry meanwhile, its progress stays and our write is dropped.
            is_outdated = self._last_seen.get(key) != replaces
            if key in self._unreadable or not (is_outdated or write(key, text)):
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
        spares = {}
        for spare in self._spare_keys():
            self._look_at(spare)
            if (kept := self._last_seen.get(spare)) is not None:
                spares[spare] = kept
        growth = len(text or "") - len(self._last_seen.get(key) or "")
        if text is None or growth > sum(map(len, spares.values())):
            return False
        deleted: list[str] = []
        for spare, kept in spares.items():
            # Rewriting the entry first tests that it could be put back, should deleting it not help.
            if not (self._write(spare, kept) and self._write(spare, None)):
                break
            deleted.append(spare)
            if self._write(key, text):
                self._on_room_made(deleted)
                return True
        if lost := [spare for spare in deleted if not self._write(spare, spares[spare])]:
            self._on_room_made(lost)
        return False
