"""What happens to this tab from outside: it is hidden or shown, another tab saves, or the app changes."""

from collections.abc import Callable
from typing import NamedTuple

from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.browser.storage import NOTES


class AppState(NamedTuple):
    can_install: bool
    is_ready_offline: bool
    has_update: bool
    is_offline_delayed: bool = False
    """Storing the site has failed, and will be tried again."""


class Tab:
    @property
    def is_hidden(self) -> bool:
        return bool(bridge.document.hidden)

    @property
    def app(self) -> AppState:
        app = bridge.boot.app
        return AppState(app.canInstall, app.offlineReady, app.updateReady, app.offlineDelayed)

    def install(self) -> None:
        bridge.boot.app.install()

    def update(self) -> None:
        bridge.boot.app.update()

    def watch_visibility(self, on_hide: Callable[[], None], on_show: Callable[[], None]) -> None:
        bridge.listen(bridge.window, "pagehide", lambda _event: on_hide())
        bridge.listen(
            bridge.document, "visibilitychange", lambda _event: on_hide() if self.is_hidden else on_show()
        )

    def watch_app(self, on_change: Callable[[], None]) -> None:
        bridge.listen(bridge.window, "twenty48:app", lambda _event: on_change())

    def watch_profile(self, on_change: Callable[[], None]) -> None:
        prefix = bridge.boot.prefix

        def stored(event: Js) -> None:
            # With no key, all of the storage was cleared.
            if not event.key or (event.key.startswith(prefix) and not event.key.startswith(prefix + NOTES)):
                on_change()

        bridge.listen(bridge.window, "storage", stored)
