"""Where the player left a screen about a game, so that Back finds it as it was."""

from typing import Generic, TypeVar

from twenty48.rules.recording import Recording

T = TypeVar("T")


class Bookmark(Generic[T]):
    """It holds the place in the latest game only."""

    def __init__(self) -> None:
        self._places: dict[Recording, T] = {}

    def keep(self, recording: Recording, place: T) -> None:
        self._places = {recording: place}

    def find(self, recording: Recording) -> T | None:
        return self._places.get(recording)
