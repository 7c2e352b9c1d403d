"""What a player can choose, and the few things that the game remembers having said."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import N_
from twenty48.rules.rulesets import BOARDS

SCHEMES = {
    **dict.fromkeys(("auto", "light", "dark", "ocean", "blossom")),
    "halloween": "pumpkin",
    "christmas": "present",
}
"""Each colour scheme, with the prize whose first winning unlocks it."""
LOOKS = ("bright", "pastel", "neon")
SPEEDS = ("slow", "normal", "fast")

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
    corner_guard: bool = False
    sandbox_coach: bool = False
    letter_keys: bool = True
    zip_visits: int = 0
    has_moved: bool = False
    storage_secured: bool = False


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
    "corner_guard": N_("Corner guard"),
    "arrows": N_("On-screen arrows"),
    # Translators: keyboard shortcuts of a single letter, such as W, A, S and D.
    "letter_keys": N_("Letter keys"),
}
"""The rest of the settings only remember where the player was."""
