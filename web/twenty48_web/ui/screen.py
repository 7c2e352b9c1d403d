"""What all screens have in common."""

import asyncio
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, ClassVar

from twenty48_web.ui import browser
from twenty48_web.ui.gestures import Action
from twenty48_web.views.parts import loading_screen
from twenty48_web.views.tree import Tree

if TYPE_CHECKING:
    from twenty48_web.ui.page import Page


class Screen:
    """An action named `x`, from a button, a key or a swipe, calls `on_x(value)`.

    A constructor refuses a bad link by raising `Twenty48Error`.
    """

    keys: ClassVar[frozenset[str]] = frozenset({"menu"})
    """The actions that keys may ask for while no box is open."""
    takes_swipes = False
    needs_babel = False
    is_lively = False
    """Whether work in the background should wait for a pause in the input."""
    fragment = ""
    """Where `picture` belongs."""

    def __init__(self, page: "Page", value: str) -> None:
        self.page = page
        self.session = page.session
        self._drawn: Tree | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def tree(self) -> Tree:
        raise NotImplementedError

    def picture(self) -> Tree | None:
        """What the next start should show at this address before Python is up."""
        return None

    def enter(self) -> None:
        """Called once, after the first drawing."""

    def resume(self) -> None:
        """The page is on screen again."""

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()

    def draw(self) -> None:
        is_waiting = self.needs_babel and not self.page.language.babel_settled.is_set()
        tree = loading_screen() if is_waiting else self.tree()
        if tree != self._drawn:
            browser.redraw(browser.find("app"), tree, self._drawn)
            self._drawn = tree
            self.page.name_the_tab()

    def draw_afresh(self) -> None:
        """For screens that have changed their own DOM since it was drawn."""
        self._drawn = None
        Screen.draw(self)

    def refresh(self) -> None:
        """Something outside has changed: the time, the formats, or a save in another window."""
        self.draw()

    def takes_key(self, action: Action) -> bool:
        return self.page.boxes.top is None and action.name in self.keys

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start work that is cancelled when the screen is left."""
        task = self.page.spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def on_menu(self, _value: str) -> None:
        self.page.address.go("")

    def on_close(self, _value: str) -> None:
        self.page.boxes.close()
