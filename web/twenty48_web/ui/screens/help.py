"""How to play."""

from twenty48_web.ui.shell.screen import Screen
from twenty48_web.views.help import help_screen
from twenty48_web.views.tree import View, view


class HelpScreen(Screen):
    def view(self) -> View:
        return view(help_screen)
