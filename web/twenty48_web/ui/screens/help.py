"""How to play."""

from twenty48_web.ui.screen import Screen
from twenty48_web.views.help import help_screen
from twenty48_web.views.tree import Tree


class HelpScreen(Screen):
    def tree(self) -> Tree:
        return help_screen()
