"""Follows what changes without the player's doing: the clock, other tabs, and the app's own updates."""

import asyncio
import time

from twenty48.i18n.text import _
from twenty48_web.app.stage import Stage

_TICK_SECONDS = 10


class ExternalChanges:
    def __init__(self, stage: Stage) -> None:
        self._tab = stage.shell.browser.tab
        self._store = stage.shell.browser.store
        self._stage = stage
        self._is_refresh_due = False
        self._has_told_of_update = False
        self._has_told_of_delay = False

    def watch(self) -> None:
        self._tab.watch_visibility(self._hide, self._show)
        self._tab.watch_profile(self._profile_changed)
        self._tab.watch_app(self._app_changed)
        self._stage.tasks.spawn(self._tick())

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS - time.time() % _TICK_SECONDS)
            if not self._tab.is_hidden:
                self._stage.refresh()

    def _hide(self) -> None:
        self._stage.screen.pause()
        self._stage.cache_screens()

    def _show(self) -> None:
        self._follow_profile()
        self._stage.screen.resume()

    def _profile_changed(self, was_cleared: bool) -> None:
        if was_cleared:
            self._follow_profile(was_cleared=True)
        elif not self._is_refresh_due:  # One move in another tab can write several entries.
            self._is_refresh_due = True
            asyncio.get_event_loop().call_soon(self._follow_profile)

    def _follow_profile(self, *, was_cleared: bool = False) -> None:
        self._is_refresh_due = False
        self._stage.shell.session.profile.entries.check_version()
        self._stage.tasks.spawn(self._stage.shell.appearance.follow_settings())
        if self._store.was_replaced() or was_cleared:
            self._stage.rebuild_screen()
            if self._tab.is_hidden:
                self._stage.screen.pause()
        else:
            self._stage.refresh()

    def _app_changed(self) -> None:
        app, toasts = self._tab.app, self._stage.shell.toasts
        if app.is_offline_delayed and not self._has_told_of_delay:
            self._has_told_of_delay = True
            self._store.drop_notes("offline")
            toasts.tell(_("Not ready to play offline yet. The download will go on when it can."))
        if app.is_ready_offline and self._store.read_note("offline") is None:
            self._store.note("offline", {})
            toasts.tell(_("Ready to play offline."), "check")
        if app.has_update and not self._has_told_of_update:
            self._has_told_of_update = True
            toasts.tell(_("A new version is ready. It will be there at the next start."))
        self._stage.refresh()
