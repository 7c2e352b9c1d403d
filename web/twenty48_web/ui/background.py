"""What the page does of its own accord: loading Babel, following the clock and other windows."""

import asyncio
import time
from importlib import import_module
from typing import TYPE_CHECKING

from twenty48.i18n.text import _
from twenty48_web.ui import browser, device, next_start, routes, slices
from twenty48_web.ui.browser import Js
from twenty48_web.ui.language import as_at_start
from twenty48_web.ui.screen import Screen
from twenty48_web.ui.screens.home import HomeScreen
from twenty48_web.ui.storage import NOTES

if TYPE_CHECKING:
    from twenty48_web.ui.page import Page

_QUIET_SECONDS = 0.4
_PICTURE_SECONDS = 1.5
_TICK_SECONDS = 10


class Background:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._last_activity = 0.0
        self._is_picture_due = False
        self._is_refresh_due = False
        self._has_told_of_update = False

    def start(self) -> None:
        window = browser.window
        browser.listen(window, "storage", self._storage_changed)
        browser.listen(window, "twenty48:app", lambda _event: self._app_changed())
        browser.listen(window, "pagehide", lambda _event: self._hide())
        browser.listen(browser.document, "visibilitychange", self._visibility_changed)
        self._page.spawn(self._load_the_rest())
        self._page.spawn(self._tick())

    def note_activity(self) -> None:
        self._last_activity = time.monotonic()
        if not self._is_picture_due:
            self._is_picture_due = True
            asyncio.get_event_loop().call_later(_PICTURE_SECONDS, self._keep_pictures_if_quiet)

    def keep_pictures_of(self, screen: Screen) -> None:
        page = self._page
        with as_at_start():
            if picture := screen.picture():
                next_start.keep_pictures(page.store, page.language.code, {screen.fragment: picture})

    def secure_storage(self) -> None:
        """Call when the player has something worth keeping. It acts once."""
        if not self._page.settings.storage_secured:
            self._page.spawn(self._secure_storage())

    async def _secure_storage(self) -> None:
        """A task, so that the move that led to it is drawn first."""
        page = self._page
        if page.settings.storage_secured:
            return
        page.change_settings(storage_secured=True)
        if device.clears_idle_storage():
            page.notices.show(
                _("Safari clears a site after seven days away. Install the app or make a backup.")
            )
        await device.ask_to_persist()

    async def _load_the_rest(self) -> None:
        self._page.follow_settings()
        await self._page.language.load_babel(self._wait_for_quiet)
        self._page.screen.refresh()
        for module in routes.LATER_MODULES:
            await self._wait_for_quiet()
            import_module(module)

    async def _wait_for_quiet(self) -> None:
        await slices.breathe()
        while slices.is_working() or (self._page.screen.is_lively and self._until_quiet(_QUIET_SECONDS) > 0):
            await asyncio.sleep(_QUIET_SECONDS / 2)

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS - time.time() % _TICK_SECONDS)
            if not browser.document.hidden:
                self._page.screen.refresh()

    def _until_quiet(self, seconds: float) -> float:
        return self._last_activity + seconds - time.monotonic()

    def _keep_pictures_if_quiet(self) -> None:
        if (wait := self._until_quiet(_PICTURE_SECONDS)) > 0:
            asyncio.get_event_loop().call_later(max(wait, _PICTURE_SECONDS / 2), self._keep_pictures_if_quiet)
        else:
            self._is_picture_due = False
            self._keep_pictures()

    def _keep_pictures(self) -> None:
        self.keep_pictures_of(self._page.screen)
        self.keep_pictures_of(HomeScreen(self._page))

    def _hide(self) -> None:
        self._page.session.pause()
        self._keep_pictures()

    def _visibility_changed(self, _event: Js) -> None:
        if browser.document.hidden:
            self._hide()
        else:
            self._refresh()
            self._page.screen.resume()

    def _storage_changed(self, event: Js) -> None:
        prefix, key = browser.boot.prefix, event.key
        # With no key, all of the storage was cleared.
        is_profile = not key or (key.startswith(prefix) and not key.startswith(prefix + NOTES))
        if is_profile and not self._is_refresh_due:
            self._is_refresh_due = True
            asyncio.get_event_loop().call_soon(self._refresh)

    def _refresh(self) -> None:
        page = self._page
        self._is_refresh_due = False
        page.session.profile.entries.check_version()
        if page.session.profile.settings != page.settings:
            page.follow_settings()
            page.screen.draw()
        page.screen.refresh()

    def _app_changed(self) -> None:
        page, app = self._page, browser.boot.app
        if app.offlineReady and not page.store.read_note("offline"):
            page.store.note("offline", {})
            page.notices.show(_("Ready to play offline."), "check")
        if app.updateReady and not self._has_told_of_update:
            self._has_told_of_update = True
            page.notices.show(_("A new version is ready. It will be there at the next start."))
        page.screen.refresh()
