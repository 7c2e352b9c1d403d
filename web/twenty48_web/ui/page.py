"""The page: wires storage, input and the address bar to one session and the screen on show."""

import asyncio
import json
import time
from collections.abc import Coroutine
from typing import Any

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.play.session import Host, Session
from twenty48.progress.settings import Settings
from twenty48.wording import wording
from twenty48_web.ui import browser, next_start, routes
from twenty48_web.ui.address import Address
from twenty48_web.ui.background import Background
from twenty48_web.ui.boxes import Boxes
from twenty48_web.ui.device import Feedback
from twenty48_web.ui.gestures import Action
from twenty48_web.ui.input import Input
from twenty48_web.ui.language import Language
from twenty48_web.ui.notices import Notices
from twenty48_web.ui.records import RecordRoutes
from twenty48_web.ui.screen import Screen
from twenty48_web.ui.screens.home import HomeScreen
from twenty48_web.ui.storage import WebStore
from twenty48_web.views.home import NAME


def start() -> None:
    browser.connect()
    page = Page()
    page.show(page.address.fragment)
    page.address.settle()
    Input(page).replay_early_input(page.address.go)
    browser.boot.ready()
    page.background.start()


class Page:
    def __init__(self) -> None:
        self.config: dict[str, Any] = json.loads(browser.boot.config)
        self.language = Language(self.config["catalogs"])
        self.notices = Notices()
        self.store = WebStore()
        self.session = Session(
            Host(
                self.store,
                clock=time.time,
                random=browser.random_bits,
                report=lambda trouble: self.notices.show(_(wording.TROUBLES[trouble])),
                has_ad_breaks=True,
                has_zip=True,
            )
        )
        self.settings: Settings = self.session.profile.settings
        """A copy, since every key press asks. `follow_settings` renews it."""
        self.address = Address(self.show, on_back_from_box=lambda: self.boxes.close())
        self.boxes: Boxes = Boxes(self.address)
        self.records = RecordRoutes()
        self.feedback = Feedback()
        self.background = Background(self)
        self.screen: Screen = Screen(self, "")
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_shown = False

    @property
    def takes_swipes(self) -> bool:
        return self.screen.takes_swipes and self.boxes.top is None

    @property
    def screen_takes_swipes(self) -> bool:
        return self.screen.takes_swipes

    @property
    def takes_letter_keys(self) -> bool:
        return self.settings.letter_keys

    def takes_key(self, action: Action) -> bool:
        return self.screen.takes_key(action)

    def perform(self, action: Action) -> None:
        self.background.note_activity()
        self.address.is_retracing = False
        try:
            if handler := getattr(self.screen, f"on_{action.name}", None):
                handler(action.value)
        except Twenty48Error as error:
            self.notices.show(explain(error))

    def show(self, fragment: str) -> None:
        self._leave()
        try:
            screen = routes.screen_for(self, fragment)
        except Twenty48Error as error:
            self.refuse(error)
        else:
            self._enter(screen)

    def refuse(self, error: Twenty48Error) -> None:
        """Open Home, saying why the link led nowhere."""
        self._leave()
        self.address.correct("")
        self._enter(HomeScreen(self, error))

    def change_settings(self, **changes: object) -> None:
        self.session.profile.change_settings(**changes)
        self.follow_settings()

    def follow_settings(self) -> None:
        """Bring the page in line with the stored settings, whoever changed them."""
        self.settings = self.session.profile.settings
        next_start.apply_look(self.store, self.settings)
        code = self.language.resolve(self.settings.language)
        if code != self.language.code:
            self.spawn(self.change_language(code))

    async def change_language(self, code: str) -> None:
        await self.language.change(code)
        self.screen.draw()

    def name_the_tab(self) -> None:
        title = browser.find("title").textContent
        browser.document.title = title if title == NAME else f"{title} · {NAME}"

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        try:
            if not task.cancelled():
                task.result()
        except Twenty48Error as error:
            self.notices.show(explain(error))

    def _leave(self) -> None:
        self.boxes.close_all()
        self.background.keep_pictures_of(self.screen)
        self.screen.leave()
        self.screen = Screen(self, "")

    def _enter(self, screen: Screen) -> None:
        self.screen = screen
        screen.draw()
        if self._has_shown:
            browser.window.scrollTo(0, 0)
            browser.focus(browser.find("title"))
        self._has_shown = True
        screen.enter()
        self.background.note_activity()
