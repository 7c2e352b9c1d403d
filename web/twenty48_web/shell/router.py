"""Keeps the address and the tab's history in step with the screen.

The router holds a path: the fragments of the screens that led to this one, such as Home, Learn, a lesson.
The history has one entry for each, and one more for an open dialog, so that Back closes that first.
"""

import asyncio
import re
from collections.abc import Callable
from itertools import takewhile

from twenty48.sharing.links import Link, Place, format_link
from twenty48_web.browser.tab import History

_DIALOG = "#dialog"
_AD_FRAGMENT = re.compile(r"(^|#)goog(le)?_\w+$")
"""Google's full-screen ads write these into the address, such as `#google_vignette`."""
_STEP_SECONDS = 2


class Router:
    def __init__(
        self, history: History, on_change: Callable[[], None], close_dialog: Callable[[], None]
    ) -> None:
        self.is_retracing = False
        """True from Back or Forward until the player acts. A new entry would wipe out the way Forward."""
        self._history = history
        self._on_change = on_change
        self._close_dialog = close_dialog
        self._path = self._path_in_history(instead_of_ad="")
        self._has_dialog = False
        self._step_timer: asyncio.TimerHandle | None = None
        """Runs while the browser is carrying out a step of ours."""
        history.listen(self._arrive)

    @property
    def fragment(self) -> str:
        return self._path[-1]

    def url(self, link: Link) -> str:
        return self._history.url(format_link(link))

    def go(self, link: Link) -> None:
        self._show(_extended(self._path, format_link(link)))

    def back(self, parent: Link = Place.HOME) -> None:
        """Returns to the screen before. If this one was opened by a link, `parent` takes its place."""
        self.is_retracing = len(self._path) > 1
        self._show(self._path[:-1] or [format_link(parent)])

    def correct(self, link: Link) -> None:
        """Changes what the address says, with no new entry and no new screen."""
        self._path = _extended(self._path[:-1], format_link(link))
        self.sync()

    def set_dialog(self, is_open: bool) -> None:
        """The history follows a moment later, so that one dialog can replace another without a step."""
        self._has_dialog = is_open
        asyncio.get_event_loop().call_soon(self.sync)

    def sync(self) -> None:
        """Makes the history match the path. A step back takes time, so this runs again on arrival."""
        if self._step_timer:
            return
        if not (entries := self._entries()):
            self._restart_path()
            entries = self._path
        has_dialog_entry = self._has_dialog and (entries[-1] == _DIALOG or not self.is_retracing)
        wanted = [*self._path, _DIALOG] if has_dialog_entry else self._path
        shared = len(list(takewhile(bool, map(str.__eq__, entries, wanted))))
        if (surplus := len(entries) - min(shared + 1, len(wanted))) > 0:
            # A browser keeps 50 entries, and drops a step beyond them without any event.
            self._step_timer = asyncio.get_event_loop().call_later(_STEP_SECONDS, self._restart_path)
            self._history.step(-surplus)
            return
        for at in range(shared, len(wanted)):
            fragment = self.fragment if wanted[at] == _DIALOG else wanted[at]
            self._history.write(wanted[: at + 1], fragment, is_new=at >= len(entries))

    def _show(self, path: list[str]) -> None:
        self._path, self._has_dialog = path, False
        self.sync()
        self._on_change()

    def _arrive(self) -> None:
        timer, self._step_timer = self._step_timer, None
        entries, before = self._entries(), self.fragment
        if timer:
            timer.cancel()
        if not (timer and entries):
            self._path = self._path_in_history(instead_of_ad=before)
            if self.fragment != before:
                self.is_retracing = bool(entries)
                if _DIALOG in entries:  # A link was followed over it. Stepping off it would bar Forward.
                    self._restart_path()
                self._show(self._path)
            elif entries and _DIALOG not in entries and self._has_dialog:
                self._close_dialog()
        self.sync()

    def _restart_path(self) -> None:
        """Makes the current entry the first of its path."""
        self._path, self._step_timer = [self.fragment], None
        self._history.write(self._path, self.fragment, is_new=False)

    def _entries(self) -> list[str]:
        """What the history holds from the path's start to here. Empty if the address came from elsewhere."""
        entries = self._history.state
        return entries if _screens(entries)[-1:] == [self._history.fragment] else []

    def _path_in_history(self, instead_of_ad: str) -> list[str]:
        fragment = self._history.fragment
        return _screens(self._entries()) or [instead_of_ad if _AD_FRAGMENT.search(fragment) else fragment]


def _screens(entries: list[str]) -> list[str]:
    return [entry for entry in entries if entry != _DIALOG]


def _extended(path: list[str], fragment: str) -> list[str]:
    """A path starts afresh at Home, and has one screen of each kind. So the history stays short."""
    kind, *others = (re.split("[=&]", each)[0] for each in (fragment, *path))
    return [*path[: others.index(kind) if kind in others else None], fragment] if fragment else [fragment]
