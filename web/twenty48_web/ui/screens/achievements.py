"""Achievements."""

from twenty48.play import overview
from twenty48_web.ui.screen import Screen
from twenty48_web.views.achievements import achievements_screen
from twenty48_web.views.tree import Tree


class AchievementsScreen(Screen):
    def tree(self) -> Tree:
        return achievements_screen(overview.measures(self.session.profile))
