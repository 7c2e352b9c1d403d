"""Learn."""

from twenty48.learn.moments import unsolved_moments
from twenty48.learn.progress import stretches
from twenty48.learn.reports import write_reports
from twenty48.saves.course import COURSE
from twenty48.saves.profile import Profile
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.ui.shell.slices import in_slices
from twenty48_web.views.learn import LearnModel, learn_screen
from twenty48_web.views.tree import View, view


class LearnScreen(Screen):
    def __init__(self, shell: Shell, profile: Profile) -> None:
        super().__init__(shell)
        self._profile = profile
        self._is_counting = True

    def view(self) -> View:
        profile = self._profile
        unsolved = len(unsolved_moments(profile))
        return view(
            learn_screen, LearnModel(profile.read(COURSE), unsolved, stretches(profile), self._is_counting)
        )

    def enter(self) -> None:
        self.shell.tasks.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        """A game has no report if its screen was left at once, or if it came from an older release."""
        await in_slices(write_reports(self._profile))
        self._is_counting = False
