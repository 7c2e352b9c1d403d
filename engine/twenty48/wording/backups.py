"""What the player is told after an import."""

from collections.abc import Iterable

from twenty48.i18n.text import N_, _
from twenty48.saves.entries import EXPENDABLE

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


def imported_line(kept_settings: Iterable[str]) -> str:
    names = ", ".join(_(SETTING_NAMES[name]) for name in kept_settings if name in SETTING_NAMES)
    if not names:
        return _("Backup imported.")
    # Translators: {settings} is a list such as "Theme, Sound".
    return _("Backup imported. Your own settings were kept: {settings}.", settings=names)


def unsaved_line(keys: Iterable[str]) -> str:
    parts = ", ".join(sorted(set(map(_part_name, keys))))
    # Translators: {parts} is a list such as "Games in progress, Records".
    return _("Storage is blocked or full, so these were not saved: {parts}. Keep the backup.", parts=parts)


def _part_name(key: str) -> str:
    if key.startswith(("game.", "moves.")):
        return _("Games in progress")
    if key.startswith(EXPENDABLE):
        # Translators: a plural noun; recordings of games.
        return _("Replays")
    # Translators: a player's best scores, crowns and statistics.
    return _("Settings") if key == "settings" else _("Records")
