"""What a player can choose, and the few things that the game remembers having said."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import N_
from twenty48.rules.rulesets import BOARDS


class Scheme(NamedTuple):
    label: str
    unlocked_by: str | None = None
    """The prize whose first winning unlocks it."""


SCHEMES = {
    # Translators: the colour scheme that follows the device's light or dark mode.
    "auto": Scheme(N_("Automatic")),
    # Translators: a colour scheme.
    "light": Scheme(N_("Light")),
    # Translators: a colour scheme.
    "dark": Scheme(N_("Dark")),
    # Translators: a colour scheme.
    "ocean": Scheme(N_("Ocean")),
    # Translators: a pink colour scheme.
    "blossom": Scheme(N_("Blossom")),
    "halloween": Scheme(N_("Halloween"), unlocked_by="pumpkin"),
    "christmas": Scheme(N_("Christmas"), unlocked_by="present"),
}
# Translators: a look for the tiles.
LOOKS = {"bright": N_("Bright"), "pastel": N_("Pastel"), "neon": N_("Neon")}
# Translators: a speed of animation.
SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}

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
    letter_keys: bool = True
    zip_visits: int = 0
    has_moved: bool = False
    storage_secured: bool = False
