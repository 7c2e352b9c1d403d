"""Where notices stand, and what is said to a screen reader alone."""

from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.dom import draw
from twenty48_web.views.tree import Tree


class Shelf:
    def __init__(self) -> None:
        self._element = bridge.find("notices")
        self._holders: dict[str, bridge.Js] = {}
        # A new node for each move would make the browser check the style sheet's `body:has()` rules again.
        self._spoken = bridge.find("announcer").appendChild(bridge.document.createTextNode(""))
        self._last_spoken = ""

    def show(self, notices: list[Tree]) -> None:
        """The style sheet shows only the first. A new one joins the queue at its head or at its end."""
        wanted = {bridge.to_json(notice): notice for notice in notices}
        for key in self._holders.keys() - wanted.keys():
            self._holders.pop(key).remove()
        for place, (key, notice) in enumerate(wanted.items()):
            if key not in self._holders:
                self._holders[key] = holder = bridge.document.createElement("div")
                draw(holder, notice)
                (self._element.append if place else self._element.prepend)(holder)

    def speak(self, words: str) -> None:
        # A screen reader passes over a live region whose text has not changed.
        self._last_spoken = words + "\u00a0" if words == self._last_spoken else words
        self._spoken.data = self._last_spoken
