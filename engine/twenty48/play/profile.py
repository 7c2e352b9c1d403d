"""One player's profile, and the host: the store, clock and random source that a front end provides."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import day_at
from twenty48.daily.days import Days
from twenty48.migration import migrate
from twenty48.play.saved_games import Games
from twenty48.records.ladder import BESTS, Bests
from twenty48.records.ledger import LATEST_STAMP, Ledger
from twenty48.records.replays import Replays
from twenty48.settings import SETTINGS, Settings
from twenty48.storage.entries import Entries, Trouble
from twenty48.storage.fields import Data
from twenty48.storage.kinds import Saves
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


class Profile(Saves):
    def __init__(self, store: Store, clock: Callable[[], float], report: Callable[[Trouble], None]) -> None:
        super().__init__(Entries(store, report, migrate))
        self.clock = clock
        self.games = Games(self.entries)
        self.ledger = Ledger(self)
        self.days = Days(self)
        self.replays = Replays(self)
        self._settings: tuple[Data, Settings] = ({}, Settings())

    @property
    def settings(self) -> Settings:
        """Every key press asks, so the value is made anew only when its entry has changed."""
        if (chosen := self.read(SETTINGS)) != self._settings[0]:
            self._settings = (chosen, Settings(**chosen))
        return self._settings[1]

    def change_settings(self, **changes: object) -> None:
        self.write(SETTINGS, SETTINGS.parse({**self.read(SETTINGS), **changes}))

    def bests(self, category: str) -> Bests:
        return self.read(BESTS, category)

    def stamp(self) -> int:
        """The time in seconds, raised to after the last stamp if the clock has stood still or gone back."""
        stamp = max(int(self.clock()), self.read(LATEST_STAMP) + 1)
        self.write(LATEST_STAMP, stamp)
        return stamp
