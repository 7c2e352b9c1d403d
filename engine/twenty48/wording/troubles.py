"""What the player is told when saving goes wrong."""

from twenty48.i18n.text import N_
from twenty48.saves.entries import Trouble

TROUBLES = {
    Trouble.CANNOT_SAVE: N_("The game cannot save here: storage is blocked or full. You can still play."),
    Trouble.REPLAYS_LOST: N_("Storage is full, so some replays could not be kept."),
    Trouble.DAMAGED: N_("Part of your save was damaged and has been set aside. The rest is safe."),
    Trouble.TOO_NEW: N_(
        "Your save comes from a newer Twenty48. Update the game; until then nothing is saved."
    ),
}
