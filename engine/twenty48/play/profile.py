"""One player's profile: settings, records, days, games in hand and history."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from twenty48.daily.days import Days
from twenty48.play.replays import History
from twenty48.play.saved_games import Games
from twenty48.records.statistics import Bests, Ledger, Result, Tally
from twenty48.settings import CHOICES, Settings
from twenty48.storage.entries import Entries
from twenty48.storage.fields import Data, flat, word
from twenty48.storage.kinds import Kind

T = TypeVar("T")

BESTS = Kind("bests.", Bests(), partial(flat, Bests), Bests._asdict, Bests.raised_to)
_SETTINGS = "settings"
_RESULTS = "results."


class Profile:
    def __init__(self, entries: Entries, new_id: Callable[[], str]) -> None:
        self.entries = entries
        self.games = Games(entries)
        self.days = Days(entries)
        self.history = History(entries)
        self._new_id = new_id
        self._settings: tuple[Data, Settings] = ({}, Settings())

    @property
    def settings(self) -> Settings:
        """Every key press asks, so the value is made anew only when its entry has changed."""
        if (chosen := self._chosen()) != self._settings[0]:
            self._settings = (chosen, Settings(**chosen))
        return self._settings[1]

    def change_settings(self, **changes: object) -> None:
        chosen = _parse_settings({**self._chosen(), **changes})
        if chosen != self._chosen():
            self.entries.write(_SETTINGS, chosen, chosen)

    def adopt_settings(self, other: "Profile") -> None:
        """Take over the other profile's choices wherever this one has made none."""
        # Securing storage is something that each device has to do for itself.
        theirs = {name: value for name, value in other._chosen().items() if name != "storage_secured"}
        self.change_settings(**{**theirs, **self._chosen()})

    def settings_unlike(self, other: "Profile") -> list[str]:
        """Those that the other profile has chosen differently."""
        return [name for name, value in other._chosen().items() if self._chosen().get(name, value) != value]

    def read(self, kind: Kind[T], name: str = "") -> T:
        value = self.entries.read(kind.key + name, kind.parse)
        return kind.empty if value is None else value

    def read_all(self, kind: Kind[T]) -> dict[str, T]:
        """The stored entries of a family, by name."""
        names = [key.removeprefix(kind.key) for key in self.entries.keys(kind.key)]
        return {name: self.read(kind, name) for name in names if not name or kind.key.endswith(".")}

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        if value != self.read(kind, name):
            self.entries.write(kind.key + name, kind.to_data(value), value)

    def bests(self, category: str) -> Bests:
        return self.read(BESTS, category)

    def save_bests(self, category: str, bests: Bests) -> None:
        self.write(BESTS, bests, category)

    def ledger(self, category: str) -> Ledger:
        return self.entries.read(_RESULTS + category, _parse_ledger) or Ledger(self._new_id(), {}, ())

    def save_ledger(self, category: str, ledger: Ledger) -> None:
        self.entries.write(_RESULTS + category, _ledger_data(ledger), ledger)

    def offer_ledger(self, category: str, ledger: Ledger) -> None:
        self.entries.offer(_RESULTS + category, _ledger_data(ledger), ledger)

    def _chosen(self) -> Data:
        return self.entries.read(_SETTINGS, _parse_settings) or {}


def _parse_settings(data: Data) -> Data:
    """Only what the player has chosen is stored. A choice that this release lacks is passed over."""
    settings = flat(Settings, Settings()._asdict() | data)
    return {
        name: value
        for name, value in settings._asdict().items()
        if name in data and (name not in CHOICES or value in CHOICES[name])
    }


def _ledger_data(ledger: Ledger) -> Data:
    return {
        "own": ledger.own,
        "tallies": {name: tally._asdict() for name, tally in ledger.tallies.items()},
        "recent": [result._asdict() for result in ledger.recent],
    }


def _parse_ledger(data: Data) -> Ledger:
    # A tally that takes a result back is below zero.
    tallies = {word(name): flat(Tally, tally, least=-(2**63)) for name, tally in data["tallies"].items()}
    return Ledger(word(data["own"]), tallies, tuple(flat(Result, result) for result in data["recent"]))
