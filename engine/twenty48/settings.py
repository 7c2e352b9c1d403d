"""What a player can choose, and the few things that the game remembers having said."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import N_
from twenty48.rules.rulesets import BOARDS
from twenty48.storage.fields import Data, flat
from twenty48.storage.kinds import Kind

SCHEMES = {
    **dict.fromkeys(("auto", "light", "dark", "ocean", "blossom")),
    "halloween": "pumpkin",
    "christmas": "present",
}
"""Each colour scheme, with the prize whose first winning unlocks it."""
LOOKS = ("bright", "pastel", "neon")
SPEEDS = ("slow", "normal", "fast", "instant")

CHOICES: Mapping[str, Collection[str]] = {
    "scheme": SCHEMES,
    "look": LOOKS,
    "speed": SPEEDS,
    "language": LANGUAGES,
    "board": BOARDS,
}


class Settings(NamedTuple):
    scheme: str = "auto"
    look: str = "bright"
    speed: str = "normal"
    language: str = ""
    """Empty until the player chooses: the device decides."""
    board: str = "classic-4"
    zip: bool = True
    sound: bool = False
    vibration: bool = True
    arrows: bool = False
    hints: bool = True
    clock: bool = False
    corner_guard: bool = False
    sandbox_coach: bool = False
    letter_keys: bool = True
    zip_visits: int = 0
    has_moved: bool = False
    storage_secured: bool = False


def _parse(data: Data) -> Data:
    """Only what the player has chosen is stored. A choice that this release lacks is passed over."""
    settings = flat(Settings, Settings()._asdict() | data)
    return {
        name: value
        for name, value in settings._asdict().items()
        if name in data and (name not in CHOICES or value in CHOICES[name])
    }


def _merge(ours: Data, theirs: Data) -> Data:
    # Securing storage is something that each device has to do for itself.
    return {name: value for name, value in theirs.items() if name != "storage_secured"} | ours


SETTINGS: Kind[Data] = Kind("settings", {}, _parse, dict, _merge)

SETTING_NAMES = {
    "language": N_("Language"),
    "scheme": N_("Theme"),
    "look": N_("Tiles"),
    "speed": N_("Animation speed"),
    # Translators: the robot's name; transliterate it if your script is not Latin.
    "zip": N_("Zip"),
    "sound": N_("Sound"),
    "vibration": N_("Vibration"),
    "hints": N_("Hint button"),
    # Translators: a setting that shows how long the game has lasted.
    "clock": N_("Clock"),
    "corner_guard": N_("Corner guard"),
    "arrows": N_("On-screen arrows"),
    # Translators: keyboard shortcuts of a single letter, such as W, A, S and D.
    "letter_keys": N_("Letter keys"),
}
"""The rest of the settings only remember where the player was."""
