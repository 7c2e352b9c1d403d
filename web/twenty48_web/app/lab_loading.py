"""The screen that stands in for the bot lab until that has been downloaded."""

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.sharing.links import Link, Place
from twenty48_web.components.controls import busy, button, sheet
from twenty48_web.markup.actions import BACK, TRY_AGAIN
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen, Shell


class LabLoading(Screen):
    keys = (BACK,)
    parent = Place.LEARN

    def __init__(self, shell: Shell, link: Link) -> None:
        super().__init__(shell)
        self._link = link
        self._trouble = ""
        self.on(TRY_AGAIN, self.enter)

    def view(self) -> View:
        return view(_loading, self._trouble)

    def enter(self) -> None:
        self._trouble = ""
        self.shell.tasks.spawn(self._load())

    async def _load(self) -> None:
        try:
            await self.shell.browser.lab.load()
        except Twenty48Error as error:
            self._trouble = explain(error)
        else:
            self.shell.router.go(self._link)


def _loading(trouble: str) -> Tree:
    failed = h("div.card", h("p", trouble, role="alert"), button(_("Try again"), TRY_AGAIN, ".primary"))
    # Translators: a bot is a small Python program that plays the game. This is the title of their workshop.
    return sheet(_("Write a bot"), failed if trouble else busy(_("Loading…")), is_nested=True)
