"""Stores screens for the boot script, so that the next start shows the right one before Python is up."""

from twenty48.play.modes import board_slot
from twenty48.play.profile import Profile
from twenty48.rules.rulesets import BOARDS
from twenty48.sharing.links import ToGame, format_link
from twenty48_web.browser.storage import CACHED_SCREENS, WebStore
from twenty48_web.shell.screen import Screen

_SETTINGS_NOTE = "pictured"
_ALWAYS_KEPT = frozenset(["", *(format_link(ToGame(board_slot(board))) for board in BOARDS)])


def cache_screen(screen: Screen) -> None:
    """Of daily and linked games, only the latest is cached."""
    browser, language = screen.shell.browser, screen.shell.appearance.language
    _drop_outdated(browser.store, screen.profile)
    if (cached := screen.for_cache()) is None:
        return
    fragment, tree = format_link(cached.link), cached.content.tree()
    if fragment not in _ALWAYS_KEPT:
        browser.store.drop_notes(CACHED_SCREENS, but=_ALWAYS_KEPT | {fragment})
    browser.store.note(
        CACHED_SCREENS + fragment,
        {"stamp": browser.site.stamp, "language": language, "tree": tree, "opening": cached.opening},
    )


def _drop_outdated(store: WebStore, profile: Profile) -> None:
    """The cache is cleared when the settings change. The chosen board and Zip's visits do not count."""
    settings = repr(profile.settings._replace(board="", zip_visits=0))
    if (store.read_note(_SETTINGS_NOTE) or {}).get("settings") != settings:
        store.drop_notes(CACHED_SCREENS)
        store.note(_SETTINGS_NOTE, {"settings": settings})
