"""The address bar and the history. An open box has an entry of its own, so that Back closes it first."""

from collections.abc import Callable

from twenty48_web.ui import browser
from twenty48_web.ui.browser import Js

_BOX_ENTRY = "box"
_SCREEN_ENTRY = "screen"
"""An entry with neither mark is new, from a link."""


class Address:
    def __init__(self, on_change: Callable[[str], None], on_back_from_box: Callable[[], None]) -> None:
        self.fragment = _fragment()
        self._on_change = on_change
        self._on_back_from_box = on_back_from_box
        self._history = browser.window.history
        self._wants_box_entry = False
        self._is_going_back = False
        self._is_push_waiting = False
        self._has_moved = False
        self.is_retracing = False
        """From Back or Forward until the player acts. A box then gets no entry, which would bar Forward."""
        self._mark_entry()
        browser.listen(browser.window, "popstate", self._moved)
        browser.listen(browser.window, "hashchange", self._moved)

    def go(self, fragment: str) -> None:
        self._wants_box_entry = False
        self._has_moved = True
        self.fragment = fragment
        if self._is_going_back:
            self._is_push_waiting = True
        elif self._is_at_box_entry():
            self.correct(fragment)
        else:
            self._history.pushState(_SCREEN_ENTRY, "", _url(fragment))
        self._on_change(fragment)

    def correct(self, fragment: str) -> None:
        """Change what the address says, with no new entry and no new screen."""
        self.fragment = fragment
        if not self._is_push_waiting:
            self._history.replaceState(_SCREEN_ENTRY, "", _url(fragment))

    def back(self) -> None:
        """To the screen before, or Home where that may be another site."""
        if self._has_moved:
            self._history.back()
        else:
            self.go("")

    def set_box_entry(self, is_wanted: bool) -> None:
        """Takes effect at `settle`, so that a box replaced by a box or a screen costs no trip back."""
        self._wants_box_entry = is_wanted

    def settle(self) -> None:
        if self._is_going_back or self._wants_box_entry == self._is_at_box_entry():
            return
        if not self._wants_box_entry:
            self._is_going_back = True
            self._history.back()
        elif not self.is_retracing:
            self._history.pushState(_BOX_ENTRY, "")

    def _mark_entry(self) -> None:
        if not self._history.state:
            self._history.replaceState(_SCREEN_ENTRY, "")

    def _is_at_box_entry(self) -> bool:
        return bool(self._history.state == _BOX_ENTRY)

    def _moved(self, event: Js) -> None:
        was_ours = self._is_going_back and event.type == "popstate"
        if was_ours:
            self._is_going_back = False
        if was_ours and self._is_push_waiting:
            self._is_push_waiting = False
            self._history.pushState(_SCREEN_ENTRY, "", _url(self.fragment))
        elif _fragment() != self.fragment and not self._is_push_waiting:
            self.fragment = _fragment()
            self.is_retracing = bool(self._history.state)
            self._mark_entry()
            self._on_change(self.fragment)
            if not self._wants_box_entry and self._is_at_box_entry():
                # Left behind by a link followed over a box. Stepping back off it would bar Forward.
                self.correct(self.fragment)
        elif event.type == "popstate" and self._wants_box_entry and not was_ours:
            self._on_back_from_box()
        self.settle()


def site_url(fragment: str) -> str:
    location = browser.window.location
    return f"{location.origin}{location.pathname}#{fragment}"


def _fragment() -> str:
    return str(browser.window.location.hash).removeprefix("#")


def _url(fragment: str) -> str:
    location = browser.window.location
    return f"#{fragment}" if fragment else f"{location.pathname}{location.search}"
