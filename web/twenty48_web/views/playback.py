"""The controls of a board that plays by itself."""

from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48_web.views.actions import PLAY_OR_PAUSE, Action
from twenty48_web.views.parts import button, icon_button
from twenty48_web.views.tree import Tree

NEXT_SPEED = Action("speed")


class Pace(NamedTuple):
    is_playing: bool
    speed: int


def play_button(pace: Pace) -> Tree:
    # Translators: starts or pauses playback, as on a video player.
    label, symbol = (_("Pause"), "pause") if pace.is_playing else (_("Play the moves"), "play")
    return icon_button(label, PLAY_OR_PAUSE, symbol, ".primary", id="playback")


def speed_button(pace: Pace) -> Tree:
    label = _("Speed")
    return button(f"{pace.speed}×", NEXT_SPEED, ".round", id="speed", aria_label=f"{label} {pace.speed}×")
