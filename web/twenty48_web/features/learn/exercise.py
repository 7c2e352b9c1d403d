"""What a lesson and the player's moments have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.learn.drills import Outcome, Verdict
from twenty48.play.mascot import Mood
from twenty48.play.profile import Profile
from twenty48.rules.position import Motion
from twenty48.rules.trail import Trail
from twenty48.sharing.links import Place
from twenty48_web.components.board.layout import arrows, play_layout
from twenty48_web.components.board.speech import move_aloud
from twenty48_web.components.controls import button, heading, icon, icon_button
from twenty48_web.components.zip import zip_figure
from twenty48_web.markup.actions import MENU, READ_BOARD, READ_ROW, Action
from twenty48_web.markup.tree import Child, Tree, h
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.trail_board import TrailBoard

GO_ON = Action("go_on")
MAIN_BUTTON = "main-button"
"""The id of the button that takes the focus when the board stops taking moves."""


class Remark(NamedTuple):
    """What is said under the board."""

    line: str
    verdict: Verdict = Verdict()


class Extras(NamedTuple):
    """What the player's settings add to the screen."""

    has_arrows: bool
    has_zip: bool


def exercise_screen(
    head: Tree, brief: Tree, board: Tree, remark: Remark, buttons: Sequence[Child], extras: Extras
) -> Tree:
    return play_layout(
        ".game.exercise",
        h("header.play-top", head, brief),
        board,
        _remark(remark, extras.has_zip),
        arrows() if extras.has_arrows else None,
        h("div.exercise-buttons", *buttons),
        button(_("Read the board aloud"), READ_BOARD, ".on-focus"),
    )


def exercise_head(title: str, below: Tree) -> Tree:
    back = icon_button(_("Back"), MENU, "back", ".mirrors")
    return h("div.exercise-head", back, h("div", heading(title), below))


def main_button(label: str, action: Action, symbol: str = "") -> Tree:
    return button(label, action, ".primary", symbol, id=MAIN_BUTTON)


def next_button() -> Tree:
    # Translators: a button that goes on to the next exercise.
    return main_button(_("Next"), GO_ON)


def _remark(remark: Remark, has_zip: bool) -> Tree:
    outcome, broken = remark.verdict
    picture: Child
    if outcome is Outcome.PASSED:
        tone, picture = ".good", zip_figure(Mood.CHEERING) if has_zip else icon("check")
    elif outcome is not Outcome.GOES_ON:
        tone, picture = ".bad", zip_figure(Mood.SORRY) if has_zip else icon("info")
    else:
        tone, picture = (".wary", icon("info")) if broken else ("", None)
    return h(f"div.remark{tone}", picture, h("p", remark.line, id="status"))


class ExerciseScreen(Screen):
    takes_swipes = True
    is_lively = True

    def __init__(self, shell: Shell, profile: Profile, trail: Trail) -> None:
        super().__init__(shell)
        self.profile = profile
        self.board = TrailBoard(shell, trail)
        self.on(MENU, lambda: shell.router.go(Place.LEARN))
        self.on(READ_BOARD, self.board.read_board)
        self.on_choice(READ_ROW, self.board.read_row)

    @property
    def extras(self) -> Extras:
        return Extras(self.profile.settings.arrows, self.profile.settings.zip)

    def announce(self, remark: Remark, motion: Motion | None = None) -> None:
        """Says the remark aloud. If the board has stopped, Enter then presses the button that goes on."""
        self.shell.toasts.speak(f"{move_aloud(motion)} {remark.line}" if motion else remark.line)
        if remark.verdict.outcome is not Outcome.GOES_ON:
            self.shell.draw()
            self.shell.display.bring_into_view(f"#{MAIN_BUTTON}")
