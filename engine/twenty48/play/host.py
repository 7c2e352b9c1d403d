"""The engine reads no clock, file or random source. A front end hands it those."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import day_at
from twenty48.storage.entries import Trouble
from twenty48.storage.store import Store


class Host(NamedTuple):
    store: Store
    clock: Callable[[], float]
    """Seconds since 1970, UTC."""
    random: Callable[[], int]
    """64 random bits."""
    report: Callable[[Trouble], None]

    @property
    def today(self) -> date:
        """The date of the newest daily board."""
        return day_at(self.clock())

    def new_id(self) -> str:
        return f"{self.random():016x}"
