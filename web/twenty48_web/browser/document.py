"""The parts of the document outside the screen: its theme and language, and the toast area."""

from twenty48.i18n.languages import LANGUAGES
from twenty48.settings import Settings
from twenty48_web.browser import bridge
from twenty48_web.browser.dom import draw
from twenty48_web.browser.storage import WebStore
from twenty48_web.markup.tree import Tree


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


class ToastArea:
    def __init__(self) -> None:
        self._element = bridge.find("toasts")
        self._holders: dict[str, bridge.Js] = {}
        # A new node for each move would make the browser check the style sheet's `body:has()` rules again.
        self._spoken = bridge.find("announcer").appendChild(bridge.document.createTextNode(""))
        self._last_spoken = ""

    def show(self, toasts: list[Tree]) -> None:
        """The style sheet shows only the first. A new one joins the queue at its head or at its end."""
        wanted = {bridge.to_json(toast): toast for toast in toasts}
        for key in self._holders.keys() - wanted.keys():
            self._holders.pop(key).remove()
        for place, (key, toast) in enumerate(wanted.items()):
            if key not in self._holders:
                self._holders[key] = holder = bridge.document.createElement("div")
                draw(holder, toast)
                (self._element.append if place else self._element.prepend)(holder)

    def speak(self, words: str) -> None:
        # A screen reader passes over a live region whose text has not changed.
        self._last_spoken = words + "\u00a0" if words == self._last_spoken else words
        self._spoken.data = self._last_spoken
