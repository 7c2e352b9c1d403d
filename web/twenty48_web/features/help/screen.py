"""How to play: the rules, the keys of the player's own keyboard, and tips."""

from collections.abc import Callable, Mapping, Sequence

from twenty48.i18n.text import _
from twenty48.play.mascot import Mood
from twenty48.play.names import CASCADE_RULES
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.slide import slide
from twenty48.sharing.links import Place
from twenty48_web.components.board.view import board_picture
from twenty48_web.components.controls import link, section, sheet
from twenty48_web.components.phrases import daily_rules, install_by_hand_line, where_saves_live
from twenty48_web.components.tips import TIPS, tip_card
from twenty48_web.components.zip import zip_figure
from twenty48_web.markup.actions import EDIT, MOVE, NEW_GAME, READ_BOARD, REDO, UNDO
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen, Shell

Letters = Mapping[str, Sequence[str]]
"""The letter keys for each action's name. It is empty if they are switched off."""

_EXAMPLE = (0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 8, 0, 4, 4, 0, 16)


def help_screen(letters: Letters, is_layout_known: bool) -> Tree:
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
        section(
            _("Controls"),
            h("p", _("Swipe or use the arrow keys to move.")),
            _key_list(_game_keys(letters)),
            h("h3", _("Sandbox")),
            _key_list(_sandbox_keys(letters)),
            _qwerty_note() if letters and not is_layout_known else None,
        ),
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
        _after_a_game(),
        _zip(),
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


def _after_a_game() -> Tree:
    return section(
        _("After a game"),
        h("p", _("In a review, the coach shows where the game turned, and a better move.")),
        h("p", _("A replay is a link that shows the game move by move.")),
        h("p", _("It is also a challenge: a friend can play the same game, and try to beat your score.")),
    )


def _zip() -> Tree:
    # Translators: Zip is the robot's name.
    about = _(
        "Zip the robot drops by to cheer you on. Tap him to send him away, or turn him off in Settings."
    )
    return section(_("Zip"), h("div.meet-zip", zip_figure(Mood.WAVING), h("p", about)))


def _qwerty_note() -> Tree:
    note = _("These letters are for a QWERTY keyboard. On any other, the keys in the place of W A S D move.")
    return h("p.fine", note)


def _game_keys(letters: Letters) -> Letters:
    return {
        # Translators: a verb; what the keys W, A, S and D do.
        _("Move"): letters.get(MOVE.name, ()),
        _("Undo"): [*letters.get(UNDO.name, ()), "Backspace"],
        _("New game"): letters.get(NEW_GAME.name, ()),
        _("Hint"): ["?"] if letters else (),
        _("Menu"): ["Esc"],
        _("Read the board aloud"): letters.get(READ_BOARD.name, ()),
        _("Read one row aloud"): [f"1–{max(CLASSIC.sizes)}"] if letters else (),
    }


def _sandbox_keys(letters: Letters) -> Letters:
    return {
        _("Redo"): letters.get(REDO.name, ()),
        _("Coach"): ["?"] if letters else (),
        _("Edit"): letters.get(EDIT.name, ()),
        _("Tap or type a tile for the marked cell."): ["0–9", "Enter", "Delete"],
        _("Double"): ["+"],
        _("Paste a board"): ["Ctrl+V", "⌘V"],
    }


def _key_list(keys: Letters) -> Tree:
    rows = (
        h("div", h("dt", use), h("dd", *(h("kbd", key) for key in row), dir="ltr"))
        for use, row in keys.items()
        if row
    )
    return h("dl.keys", *rows)


class HelpScreen(Screen):
    def __init__(self, shell: Shell, letters_that_work: Callable[[Mapping[str, str]], Letters]) -> None:
        super().__init__(shell)
        self._letters_that_work = letters_that_work
        self._layout: Mapping[str, str] = {}

    def view(self) -> View:
        letters = self._letters_that_work(self._layout) if self.profile.settings.letter_keys else {}
        return view(help_screen, letters, bool(self._layout))

    def enter(self) -> None:
        self.shell.tasks.spawn(self._ask_for_layout())

    async def _ask_for_layout(self) -> None:
        self._layout = await self.shell.browser.device.keyboard_layout()
