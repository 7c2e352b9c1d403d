"""The address bar and the tab's history."""

from collections.abc import Callable

from twenty48_web.browser import bridge


class History:
    def __init__(self) -> None:
        self._history = bridge.window.history
        self._location = bridge.window.location

    @property
    def fragment(self) -> str:
        return str(self._location.hash).removeprefix("#")

    @property
    def mark(self) -> str:
        """What the present entry was marked with, if anything."""
        return str(self._history.state or "")

    def url(self, fragment: str) -> str:
        return f"{self._location.origin}{self._location.pathname}#{fragment}"

    def push(self, mark: str, fragment: str) -> None:
        self._history.pushState(mark, "", self._relative_url(fragment))

    def replace(self, mark: str, fragment: str) -> None:
        self._history.replaceState(mark, "", self._relative_url(fragment))

    def step(self, count: int) -> None:
        self._history.go(count)

    def listen(self, on_move: Callable[[bool], None]) -> None:
        """`on_move` is told whether the tab has stepped to another entry, or the fragment has changed."""
        bridge.listen(bridge.window, "popstate", lambda _event: on_move(True))
        bridge.listen(bridge.window, "hashchange", lambda _event: on_move(False))

    def _relative_url(self, fragment: str) -> str:
        return f"#{fragment}" if fragment else f"{self._location.pathname}{self._location.search}"
