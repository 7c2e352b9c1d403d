"""The browser tab: its history, its theme and language, and what happens to it from outside the page."""

import json
from collections.abc import Callable
from typing import NamedTuple

from twenty48.i18n.languages import LANGUAGES
from twenty48.settings import Settings
from twenty48_web.browser import bridge
from twenty48_web.browser.storage import NOTES, REPLACED, WebStore


class History:
    """The address bar and the tab's history. Each entry that we write stores a list of texts."""

    @property
    def fragment(self) -> str:
        return str(bridge.window.location.hash).removeprefix("#")

    @property
    def state(self) -> list[str]:
        """Empty if the current entry is not one of ours."""
        state = bridge.window.history.state
        return json.loads(state) if isinstance(state, str) and state.startswith("[") else []

    def url(self, fragment: str) -> str:
        location = bridge.window.location
        return f"{location.origin}{location.pathname}#{fragment}"

    def write(self, state: list[str], fragment: str, *, is_new: bool) -> None:
        """Adds an entry, or replaces the current one."""
        history, location = bridge.window.history, bridge.window.location
        url = f"#{fragment}" if fragment else location.pathname + location.search
        (history.pushState if is_new else history.replaceState)(bridge.to_json(state), "", url)

    def step(self, count: int) -> None:
        bridge.window.history.go(count)

    def listen(self, on_arrival: Callable[[], None]) -> None:
        """`on_arrival` is called after a step, and after anyone else has changed the fragment."""
        bridge.listen(bridge.window, "popstate", lambda _event: on_arrival())


class AppState(NamedTuple):
    can_install: bool
    is_ready_offline: bool
    has_update: bool
    is_offline_delayed: bool = False
    """Storing the site has failed, and will be tried again."""


class Tab:
    def __init__(self, store: WebStore) -> None:
        self._store = store
        self._root = bridge.document.documentElement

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

    def set_theme(self, settings: Settings) -> None:
        """Applies it now, and leaves a note from which boot/theme.js applies it at the next start."""
        attributes = {f"data-{name}": getattr(settings, name) for name in ("scheme", "look", "speed")}
        for name, value in attributes.items():
            if self._root.getAttribute(name) != value:
                self._root.setAttribute(name, value)
        colour = bridge.window.getComputedStyle(self._root).getPropertyValue("--page")
        bridge.document.querySelector("meta[name=theme-color]").content = colour
        self._store.note("look", {"language": settings.language or None, "attributes": attributes})

    def set_language(self, code: str) -> None:
        self._root.lang, self._root.dir = code, "rtl" if LANGUAGES[code].rtl else "ltr"

    def watch_visibility(self, on_hide: Callable[[], None], on_show: Callable[[], None]) -> None:
        bridge.listen(bridge.window, "pagehide", lambda _event: on_hide())
        bridge.listen(
            bridge.document, "visibilitychange", lambda _event: on_hide() if self.is_hidden else on_show()
        )

    def watch_app(self, on_change: Callable[[], None]) -> None:
        bridge.listen(bridge.window, "twenty48:app", lambda _event: on_change())

    def watch_profile(self, on_change: Callable[[bool], None]) -> None:
        """`on_change` is called when another tab writes, and is told whether all storage was cleared."""
        prefix = bridge.boot.prefix

        def stored(event: bridge.Js) -> None:
            key = event.key or ""
            is_of_profile = key.startswith(prefix) and not key.startswith(prefix + NOTES)
            if is_of_profile or key in ("", prefix + NOTES + REPLACED):
                on_change(not key)

        bridge.listen(bridge.window, "storage", stored)
