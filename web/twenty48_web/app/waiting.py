"""Stands in for a screen whose code or formats have not been downloaded yet."""

from collections.abc import Callable

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import game_name
from twenty48_web.components.controls import loading_screen
from twenty48_web.components.waiting import TRY_AGAIN, failure_screen
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.extras import Extra
from twenty48_web.shell.screen import Screen, Shell


class WaitingScreen(Screen):
    def __init__(self, shell: Shell, extra: Extra, on_arrival: Callable[[], None]) -> None:
        super().__init__(shell)
        self._extra = extra
        self._on_arrival = on_arrival
        self._failure: Twenty48Error | None = None
        self.on(TRY_AGAIN, self._try)

    def view(self) -> View:
        return (
            view(failure_screen, game_name(), self._failure) if self._failure else view(loading_screen, None)
        )

    def enter(self) -> None:
        self._try()
        self.shell.tasks.spawn(self._give_way())

    def _try(self) -> None:
        self._failure = None
        self.shell.tasks.spawn(self._note_failure())

    async def _note_failure(self) -> None:
        try:
            await self._extra.need()
        except Twenty48Error as error:
            self._failure = error

    async def _give_way(self) -> None:
        await self._extra.arrival()
        self._on_arrival()
