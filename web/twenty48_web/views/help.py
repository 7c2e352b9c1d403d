"""How to play."""

from twenty48.i18n.text import _
from twenty48.play.links import Place
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.slide import slide
from twenty48.wording.names import CASCADE_RULES
from twenty48_web.views.board import board_picture
from twenty48_web.views.calendar import daily_rules
from twenty48_web.views.home import install_by_hand_line
from twenty48_web.views.parts import link, section, sheet
from twenty48_web.views.settings import where_saves_live
from twenty48_web.views.tips import TIPS, tip_card
from twenty48_web.views.tree import Tree, h

_EXAMPLE = (0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 8, 0, 4, 4, 0, 16)


def help_screen() -> Tree:
    after, _points = slide(CLASSIC, 4, _EXAMPLE, "L")
    return sheet(
        _("How to play"),
        section(
            _("Rules"),
            h(
                "p",
                _("Every move slides all the tiles. Two equal tiles merge into one, and a new tile appears."),
            ),
            h("div.pair.example", board_picture(_EXAMPLE, "L"), board_picture(after), dir="ltr"),
            h("p", _("Make 2048 (512 on 3×3), then keep going. The game ends when no move is left.")),
            h("p", _("A merge scores the number on the new tile. Each game has three undos.")),
            h("p", _(CASCADE_RULES)),
        ),
        section(_("Controls"), h("p", _("Swipe or use the arrow keys to move.")), _keys()),
        section(
            _("Tips"),
            *map(tip_card, TIPS),
            link(_("Watch the coach play"), Place.WATCH, ".primary", "play"),
        ),
        section(
            _("Daily board"),
            h("p", _("The whole world gets the same board, with a new one at midnight UTC.")),
            h("p", daily_rules()),
        ),
        section(
            _("Installing and saving"),
            h(
                "p",
                _(
                    "Where the browser allows, the menu offers “Install app”. "
                    "After one visit the game works offline."
                ),
            ),
            h("p", install_by_hand_line()),
            h("p", where_saves_live()),
        ),
    )


def _keys() -> Tree:
    keys = {
        # Translators: a verb; what the keys W, A, S and D do.
        _("Move"): ("W", "A", "S", "D"),
        _("Undo"): ("Z", "U", "Backspace"),
        _("New game"): ("R",),
        _("Hint"): ("?",),
        _("Menu"): ("Esc",),
        _("Read the board aloud"): ("B",),
        _("Read one row aloud"): ("1–6",),
    }
    rows = (
        h("div", h("dt", use), h("dd", *(h("kbd", key) for key in row), dir="ltr"))
        for use, row in keys.items()
    )
    return h("dl.keys", *rows)
