"""Kinds of entry, and the saves as typed values. `backup/merge.py` lists the kinds that travel in backups."""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from twenty48.storage.entries import Entries
from twenty48.storage.fields import Data

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    key: str
    """A key that ends in a dot is a family: each of its entries adds a name, as in `bests.daily`."""
    empty: T
    """The value while nothing is stored."""
    parse: Callable[[Data], T]
    """Checks a stored entry with the functions of `fields.py`."""
    to_data: Callable[[T], Data]
    """The inverse of `parse`."""
    merge: Callable[[T, T], T]
    """Ours and a backup's, made one. Neither the order nor a repeat of imports may change the outcome."""
    names: str = "[0-9a-f]{16}"
    """The pattern of a family's names. Keys become file names, so any other name is passed over."""
    makes_room: bool = False
    """Whether it is worth deleting the recent replays for, when the store is full."""


class Saves:
    def __init__(self, entries: Entries) -> None:
        self.entries = entries

    def read(self, kind: Kind[T], name: str = "") -> T:
        value = self.entries.read(kind.key + name, kind.parse)
        return kind.empty if value is None else value

    def read_all(self, kind: Kind[T]) -> dict[str, T]:
        """The stored entries of a kind, by name."""
        pattern = re.compile(kind.names if kind.key.endswith(".") else "")
        names = [key.removeprefix(kind.key) for key in self.entries.keys(kind.key)]
        return {name: self.read(kind, name) for name in names if pattern.fullmatch(name)}

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        if value != self.read(kind, name):
            self.entries.write(kind.key + name, kind.to_data(value), value, makes_room=kind.makes_room)

    def add(self, kind: Kind[T], value: T, name: str = "") -> None:
        """Merges `value` into what is stored."""
        self.write(kind, kind.merge(self.read(kind, name), value), name)
