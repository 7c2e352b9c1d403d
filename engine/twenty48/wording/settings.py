"""The names of the settings that a player chooses."""

from twenty48.i18n.text import N_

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
