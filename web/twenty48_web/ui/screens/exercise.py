"""What a lesson and the player's moments have in common."""

from twenty48.games.trail import Trail
from twenty48.learn.drills import Outcome
from twenty48.play.links import Place
from twenty48.rules.game import Motion
from twenty48.saves.profile import Profile
from twenty48_web.ui.screens.trail_board import TrailBoard
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.views.actions import MENU, READ_BOARD, READ_ROW
from twenty48_web.views.exercise import MAIN_BUTTON, Extras, Remark
from twenty48_web.views.speech import move_aloud


class ExerciseScreen(Screen):
    takes_swipes = True
    is_lively = True

    def __init__(self, shell: Shell, profile: Profile, trail: Trail) -> None:
        super().__init__(shell)
        self.profile = profile
        self.board = TrailBoard(shell, trail)
        self.on(MENU, lambda: shell.address.go(Place.LEARN))
        self.on(READ_BOARD, self.board.read_board)
        self.on_choice(READ_ROW, self.board.read_row)

    @property
    def extras(self) -> Extras:
        return Extras(self.profile.settings.arrows, self.profile.settings.zip)

    def announce(self, remark: Remark, motion: Motion | None = None) -> None:
        """Says the remark aloud. If the board has stopped, Enter then presses the button that goes on."""
        self.shell.notices.speak(f"{move_aloud(motion)} {remark.line}" if motion else remark.line)
        if remark.verdict.outcome is not Outcome.GOES_ON:
            self.shell.draw()
            self.shell.display.bring_into_view(f"#{MAIN_BUTTON}")
