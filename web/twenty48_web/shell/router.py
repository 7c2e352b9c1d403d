"""The screen's address. An open dialog has a history entry of its own, so that Back closes it first."""

from collections.abc import Callable

from twenty48.sharing.links import Link, Place, format_link
from twenty48_web.browser.history import History

# An entry with neither mark is new, from a link. A screen's mark ends in its depth, if that is known.
_BOX_ENTRY = "box"
_SCREEN_ENTRY = "screen"


class Router:
    def __init__(self, history: History) -> None:
        self.fragment = history.fragment
        self.on_change: Callable[[], None] = lambda: None
        self.on_back_from_dialog: Callable[[], None] = lambda: None
        self.is_retracing = False
        """True from Back or Forward until the player acts. A new entry would wipe out the way Forward."""
        self._history = history
        self._wants_dialog_entry = False
        self._is_going_back = False
        self._is_push_waiting = False
        self._has_moved = False
        self._depth: int | None = None
        """How many entries lie between the screen's and Home's."""
        self._arrive()
        history.listen(self._moved)

    def url(self, link: Link) -> str:
        return self._history.url(format_link(link))

    def go(self, link: Link) -> None:
        self._wants_dialog_entry = False
        self._has_moved = True
        self.fragment = format_link(link)
        if self._is_going_back:
            self._is_push_waiting = True
        elif link is Place.HOME and self._depth:
            # Retracing the way there keeps the history from growing, so that Back from Home leaves the site.
            self._is_going_back = True
            self._history.step(-self._depth - self._is_at_dialog_entry())
            self._depth = 0
        elif self._is_at_dialog_entry():
            self._history.replace(self._mark(1), self.fragment)
        else:
            self._history.push(self._mark(1), self.fragment)
        self.on_change()

    def correct(self, link: Link) -> None:
        """Changes what the address says, with no new entry and no new screen."""
        fragment = format_link(link)
        if fragment != self.fragment:
            self.fragment = fragment
            if not self._is_push_waiting:
                self._history.replace(self._mark(0), fragment)

    def back(self, parent: Link = Place.HOME) -> None:
        """Goes to the screen before, or to `parent` where that may be another site."""
        if self._has_moved:
            self._history.step(-1)
        else:
            self.go(parent)

    def set_dialog_entry(self, is_wanted: bool) -> None:
        """Takes effect at `settle`, so that a dialog replaced by a dialog or a screen costs no trip back."""
        self._wants_dialog_entry = is_wanted

    def settle(self) -> None:
        if self._is_going_back or self._wants_dialog_entry == self._is_at_dialog_entry():
            return
        if not self._wants_dialog_entry:
            self._is_going_back = True
            self._history.step(-1)
        elif not self.is_retracing:
            self._history.push(_BOX_ENTRY, self.fragment)

    def _mark(self, steps: int) -> str:
        """The mark of the screen's entry, which lies so many steps after the last screen's."""
        if not self.fragment:
            self._depth = 0
        elif self._depth is not None:
            self._depth += steps
        return _SCREEN_ENTRY + str(self._depth or "")

    def _arrive(self) -> None:
        mark = self._history.mark
        if mark or self._wants_dialog_entry:
            depth = mark.removeprefix(_SCREEN_ENTRY)
            self._depth = int(depth) if depth.isdigit() else None
        new_mark = self._mark(0 if mark else 1)
        if not mark:
            self._history.replace(new_mark, self.fragment)

    def _is_at_dialog_entry(self) -> bool:
        return self._history.mark == _BOX_ENTRY

    def _moved(self, is_step: bool) -> None:
        was_ours = self._is_going_back and is_step
        if was_ours:
            self._is_going_back = False
        if was_ours and self._is_push_waiting:
            self._is_push_waiting = False
            self._history.push(self._mark(1), self.fragment)
        elif self._history.fragment != self.fragment and not self._is_push_waiting:
            self.fragment = self._history.fragment
            self.is_retracing = bool(self._history.mark)
            self._has_moved |= not self.is_retracing
            self._arrive()
            self.on_change()
            if not self._wants_dialog_entry and self._is_at_dialog_entry():
                # A link was followed over a dialog and left this entry. Stepping off it would bar Forward.
                self._history.replace(self._mark(0), self.fragment)
        elif is_step and self._wants_dialog_entry and not was_ours:
            self.on_back_from_dialog()
        self.settle()
