"""Stores screens for the boot script, so that the next start shows the right one before Python is up."""

from twenty48.play.profile import Profile
from twenty48.play.slots import board_slot
from twenty48.rules.rulesets import BOARDS
from twenty48.sharing.links import ToGame, format_link
from twenty48_web.browser.storage import CACHED_SCREENS, WebStore
from twenty48_web.shell.appearance import Appearance
from twenty48_web.shell.screen import Screen

_SETTINGS_NOTE = "pictured"
_ALWAYS_KEPT = frozenset(["", *(format_link(ToGame(board_slot(board))) for board in BOARDS)])


class ScreenCache:
    def __init__(self, store: WebStore, stamp: str, appearance: Appearance, profile: Profile) -> None:
        self._store = store
        self._stamp = stamp
        self._appearance = appearance
        self._profile = profile

    def keep(self, screen: Screen) -> None:
        """Of daily and linked games, only the latest is cached."""
        self._drop_outdated()
        if (cached := screen.for_cache()) is None:
            return
        fragment, tree = format_link(cached.link), cached.content.tree()
        if fragment not in _ALWAYS_KEPT:
            self._store.drop_notes(CACHED_SCREENS, but=_ALWAYS_KEPT | {fragment})
        self._store.note(
            CACHED_SCREENS + fragment,
            {
                "stamp": self._stamp,
                "language": self._appearance.language,
                "tree": tree,
                "opening": cached.opening,
            },
        )

    def _drop_outdated(self) -> None:
        """The cache is cleared when the settings change. The chosen board and Zip's visits do not count."""
        settings = repr(self._profile.settings._replace(board="", zip_visits=0))
        if (self._store.read_note(_SETTINGS_NOTE) or {}).get("settings") != settings:
            self._store.drop_notes(CACHED_SCREENS)
            self._store.note(_SETTINGS_NOTE, {"settings": settings})
