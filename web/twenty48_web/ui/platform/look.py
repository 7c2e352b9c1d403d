"""The theme and the language, as the document's root carries them."""

from twenty48.i18n.languages import LANGUAGES
from twenty48.progress.settings import Settings
from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.storage import WebStore


class Look:
    def __init__(self, store: WebStore) -> None:
        self._store = store
        self._root = bridge.document.documentElement

    def dress(self, settings: Settings) -> None:
        """Applies the player's theme, now and from the first paint of the next start."""
        attributes = {
            "data-scheme": settings.scheme,
            "data-look": settings.look,
            "data-speed": settings.speed,
        }
        for name, value in attributes.items():
            if self._root.getAttribute(name) != value:
                self._root.setAttribute(name, value)
        colour = bridge.window.getComputedStyle(self._root).getPropertyValue("--page")
        bridge.document.querySelector("meta[name=theme-color]").content = colour
        self._store.note("look", {"language": settings.language or None, "attributes": attributes})

    def set_language(self, code: str) -> None:
        self._root.lang, self._root.dir = code, "rtl" if LANGUAGES[code].rtl else "ltr"
