"""Zip, the robot. His parts are separate so that zip.css can move them."""

from twenty48.i18n.text import _
from twenty48.play.mascot import Mood
from twenty48_web.components.controls import control
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import Tree, h

DISMISS_ZIP = Action("dismiss_zip")

_OPEN_EYES = "M38 37v7M62 37v7"
_HAPPY_EYES = "M33 42q5-8 10 0M57 42q5-8 10 0"
_SMILE = "M44 50q6 5 12 0"
_GRIN = "M43 48h14q-1 7-7 7t-7-7z"

_FACES = {
    Mood.CHEERING: (_HAPPY_EYES, _GRIN),
    Mood.PROUD: ("M38 37v7M57 41q5-5 10 0", _GRIN),
    Mood.CROWNED: (_HAPPY_EYES, _SMILE),
    Mood.SORRY: ("M33 42l9-3M67 42l-9-3", "M45 53q5-4 10 0"),
    Mood.WAVING: (_OPEN_EYES, _SMILE),
}


def zip_figure(mood: Mood) -> Tree:
    eyes, mouth = _FACES[mood]
    antenna = h("g.antenna", h("path.limb", d="M50 22v-8"), h("circle.bulb", cx=50, cy=10, r=5.5))
    crown = h("path.bulb", d="M35 23L32 6l10 7 8-11 8 11 10-7-3 17z")
    head = h(
        "g.head",
        crown if mood is Mood.CROWNED else antenna,
        h("rect.trim", x=13, y=35, width=74, height=16, rx=6),
        h("rect.shell", x=19, y=21, width=62, height=44, rx=17),
        h("rect.visor", x=25, y=28, width=50, height=31, rx=12),
        h("path.eyes", d=eyes),
        h("path.mouth", d=mouth),
    )
    return h(
        f"svg.zip-figure.{mood.value}",
        h("path.limb", d="M43 88v7h-4M57 88v7h4"),
        h("path.limb.arm.near", d="M35 73L23 82"),
        h("path.limb.arm.far", d="M65 73l12 9"),
        h("rect.shell", x=33, y=64, width=34, height=25, rx=10),
        h("path.bolt", d="M52 68l-8 10h5l-1 7 8-10h-5z"),
        head,
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def zip_button(mood: Mood) -> Tree:
    # Translators: Zip is the robot's name. Tapping him makes him leave.
    label = _("Zip the robot: send him away")
    return control(".zip", DISMISS_ZIP, zip_figure(mood), id="zip", aria_label=label)
