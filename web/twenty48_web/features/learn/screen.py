"""Learn."""

from twenty48.learn.course import COURSE
from twenty48.learn.moments import unsolved_moments
from twenty48.learn.progress import stretches
from twenty48.learn.reports import write_reports
from twenty48.play.profile import Profile
from twenty48_web.features.learn.view import LearnModel, learn_screen
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.tasks import in_slices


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
