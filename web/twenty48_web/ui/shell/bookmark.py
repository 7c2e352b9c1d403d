"""Where the player left a screen about a game, so that Back finds it as it was."""

from typing import Generic, TypeVar

from twenty48.rules.record import Record

T = TypeVar("T")


class Bookmark(Generic[T]):
    """It holds the place in the latest game only."""

    def __init__(self) -> None:
        self._places: dict[Record, T] = {}

    def keep(self, record: Record, place: T) -> None:
        self._places = {record: place}

    def find(self, record: Record) -> T | None:
        return self._places.get(record)
