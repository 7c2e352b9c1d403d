"""The stage shows the address's screen, hands it actions, and draws it whenever its view has changed."""

from collections.abc import Callable
from typing import Protocol

from twenty48.errors import Twenty48Error
from twenty48.sharing.links import Link, Place, parse_link
from twenty48_web.components.board.live import Display
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import View
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.router import Router
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.tasks import Tasks
from twenty48_web.shell.toasts import Toasts


class Screens(Protocol):
    def screen_for(self, shell: Shell, link: Link) -> Screen: ...

    def home(self, shell: Shell, refusal: Twenty48Error | None = None) -> Screen: ...


class Stage:
    def __init__(
        self, screens: Screens, address: Router, dialogs: Dialogs, toasts: Toasts, display: Display
    ) -> None:
        self.on_activity: Callable[[], None] = lambda: None
        self.on_leave: Callable[[Screen], None] = lambda _screen: None
        self.tasks = Tasks(toasts.complain, self.draw)
        """The work that outlasts a screen."""
        screen_tasks = Tasks(toasts.complain, self.draw)
        self.shell = Shell(address, dialogs, toasts, display, screen_tasks, self.draw, self._refuse)
        self.screen = Screen(self.shell)
        self._screens = screens
        self._screens_shown = 0
        self._drawn: View | None = None
        address.on_change = self.follow_address

    @property
    def turns(self) -> int:
        """This changes whenever other controls come under the player's finger."""
        return self._screens_shown + self.shell.dialogs.turns

    @property
    def takes_swipes(self) -> bool:
        return self.screen.takes_swipes and self.shell.dialogs.top is None

    def follow_address(self) -> None:
        self._leave()
        try:
            screen = self._screens.screen_for(self.shell, parse_link(self.shell.router.fragment))
        except Twenty48Error as error:
            self._refuse(error)
        else:
            self._enter(screen)

    def perform(self, action: Action) -> None:
        self.on_activity()
        self.shell.router.is_retracing = False
        try:
            if answer := self.shell.dialogs.answers.get(action):
                answer()
            else:
                self.screen.perform(action)
        except Twenty48Error as error:
            self.shell.toasts.complain(error)
        self.draw()

    def refresh(self) -> None:
        self.screen.refresh()
        self.draw()

    def draw(self, *, afresh: bool = False) -> None:
        shown = self.screen.view()
        if afresh or shown != self._drawn:
            self._drawn = shown
            self.shell.display.draw(shown.tree(), afresh=afresh)

    def reword(self, *, afresh: bool = False) -> None:
        """The language or the formats have changed, so that the same models give other words."""
        self._drawn = None
        self.draw(afresh=afresh)
        self.shell.dialogs.redraw()

    def _refuse(self, error: Twenty48Error) -> None:
        self._leave()
        self.shell.router.correct(Place.HOME)
        self._enter(self._screens.home(self.shell, error))

    def _leave(self) -> None:
        self.shell.dialogs.close_all()
        self.shell.toasts.drop_answer()
        self.shell.tasks.cancel_all()
        self.screen.pause()
        self.on_leave(self.screen)
        self.screen = Screen(self.shell)

    def _enter(self, screen: Screen) -> None:
        self.screen = screen
        self.draw(afresh=True)
        if self._screens_shown:
            self.shell.display.begin_at_the_top()
        self._screens_shown += 1
        screen.enter()
        self.draw()
        self.on_activity()
