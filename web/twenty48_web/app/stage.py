"""The stage shows the address's screen, hands it actions, and draws it whenever its view has changed."""

from twenty48.errors import Twenty48Error
from twenty48.play.session import Session
from twenty48.sharing.links import Place, parse_link
from twenty48_web.app import routes
from twenty48_web.app.screen_cache import cache_screen
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import View
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.adviser import Adviser
from twenty48_web.shell.appearance import Appearance
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.router import Router
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.sharing import Sharing
from twenty48_web.shell.tasks import Idle, Tasks
from twenty48_web.shell.toasts import Toasts


class Stage:
    def __init__(self, browser: Browser, session: Session, toasts: Toasts) -> None:
        self.tasks = Tasks(toasts.complain, self.draw)
        """The work that outlasts a screen."""
        self.idle = Idle(lambda: self.screen.is_lively, self.cache_screens)
        router = Router(browser.history, self.open_screen, lambda: self.shell.dialogs.close())
        dialogs, screen_tasks = Dialogs(browser.dialog, router), Tasks(toasts.complain, self.draw)
        self.shell: Shell = Shell(
            browser,
            session,
            Appearance(browser, session.profile, lambda: self.reword(afresh=True)),
            Adviser(browser, screen_tasks, toasts),
            Sharing(browser, session, router, dialogs, toasts, screen_tasks),
            router,
            dialogs,
            toasts,
            browser.display,
            screen_tasks,
            self.draw,
            self._refuse,
            remembered={},
        )
        self.screen: Screen = Screen(self.shell)
        self._drawn: View | None = None

    @property
    def takes_swipes(self) -> bool:
        return self.screen.takes_swipes and self.shell.dialogs.top is None

    def open_screen(self) -> None:
        """Leaves the current screen for the one that the address names."""
        self._leave()
        try:
            screen = routes.screen_for(self.shell, parse_link(self.shell.router.fragment))
        except Twenty48Error as error:
            self._refuse(error)
        else:
            self._enter(screen)

    def rebuild_screen(self) -> None:
        """Builds the screen anew from the store. The old one gets no chance to save what it remembers."""
        self.screen = Screen(self.shell)
        self.open_screen()

    def perform(self, action: Action) -> None:
        self.idle.note_input()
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

    def cache_screens(self) -> None:
        cache_screen(self.screen)
        cache_screen(routes.home(self.shell))

    def _refuse(self, error: Twenty48Error) -> None:
        self._leave()
        self.shell.router.correct(Place.HOME)
        self._enter(routes.home(self.shell, error))

    def _leave(self) -> None:
        self.shell.dialogs.close_all()
        self.shell.toasts.drop_answer()
        self.shell.tasks.cancel_all()
        self.shell.adviser.clear()
        self.screen.pause()
        cache_screen(self.screen)
        self.screen = Screen(self.shell)

    def _enter(self, screen: Screen) -> None:
        self.screen, is_first = screen, self._drawn is None
        self.draw(afresh=True)
        if not is_first:
            self.shell.display.begin_at_the_top()
        screen.enter()
        self.draw()
        self.idle.note_input()
