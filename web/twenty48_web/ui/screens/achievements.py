"""Achievements."""

from twenty48.play import overview
from twenty48.saves.profile import Profile
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.views.achievements import achievements_screen
from twenty48_web.views.tree import View, view


class AchievementsScreen(Screen):
    def __init__(self, shell: Shell, profile: Profile) -> None:
        super().__init__(shell)
        self._profile = profile

    def view(self) -> View:
        return view(achievements_screen, overview.measures(self._profile))
