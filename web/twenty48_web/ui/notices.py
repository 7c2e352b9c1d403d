"""Notices, which never stop play, and what is said to a screen reader alone."""

import asyncio

from twenty48_web.ui import browser
from twenty48_web.views.notices import notice

_LEAST_SECONDS = 3.5
_SECONDS_PER_LETTER = 0.05
_MOST_AT_ONCE = 3
_ROOM_FOR_ONE = "(max-height: 36rem)"
"""As in base.css."""


class Notices:
    def __init__(self) -> None:
        self._shelf = browser.find("notices")
        self._announcer = browser.find("announcer")
        self._last_spoken = ""

    def show(self, words: str, symbol: str = "info") -> None:
        # Repeats would queue up, and hold back news behind them.
        for shown in list(self._shelf.children):
            if shown.textContent == words:
                shown.remove()
        holder = browser.document.createElement("div")
        browser.draw(holder, notice(words, symbol))
        self._shelf.append(holder)
        # Later ones wait their turn, hidden by the style sheet.
        at_once = 1 if browser.window.matchMedia(_ROOM_FOR_ONE).matches else _MOST_AT_ONCE
        turn = 1 + (self._shelf.childElementCount - 1) // at_once
        seconds = turn * (_LEAST_SECONDS + _SECONDS_PER_LETTER * len(words))
        asyncio.get_event_loop().call_later(seconds, holder.remove)

    def speak(self, words: str) -> None:
        # A screen reader passes over a live region whose text has not changed.
        self._last_spoken = words + "\u00a0" if words == self._last_spoken else words
        self._announcer.textContent = self._last_spoken
