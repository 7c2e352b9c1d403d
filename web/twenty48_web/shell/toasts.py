"""Toasts: short messages that never stop play. One shows at a time, and the rest wait their turn."""

import asyncio
from typing import NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48_web.browser.overlays import ToastArea
from twenty48_web.components.controls import icon
from twenty48_web.markup.tree import h

_LEAST_SECONDS = 2.5
_SECONDS_PER_LETTER = 0.05


class _Toast(NamedTuple):
    words: str
    symbol: str
    is_answer: bool


class Toasts:
    def __init__(self, toast_area: ToastArea) -> None:
        self._toast_area = toast_area
        self._queue: list[_Toast] = []
        self._timer: asyncio.TimerHandle | None = None

    def tell(self, words: str, symbol: str = "info") -> None:
        """For news, which waits behind what came earlier, and stays when the screen changes."""
        if all(words != waiting.words for waiting in self._queue):
            self._queue.append(_Toast(words, symbol, is_answer=False))
            self._show(is_new_first=len(self._queue) == 1)

    def answer(self, words: str, symbol: str = "info") -> None:
        """The answer to a tap comes first, replaces the last such answer, and goes with its screen."""
        self.drop_answer()
        self._queue.insert(0, _Toast(words, symbol, is_answer=True))
        self._show()

    def complain(self, error: Twenty48Error) -> None:
        self.answer(explain(error))

    def drop_answer(self) -> None:
        if self._queue and self._queue[0].is_answer:
            self._show_next()

    def speak(self, words: str) -> None:
        """Says something to a screen reader alone."""
        self._toast_area.speak(words)

    def _show_next(self) -> None:
        del self._queue[0]
        self._show()

    def _show(self, *, is_new_first: bool = True) -> None:
        self._toast_area.show([h("p", icon(each.symbol), h("span", each.words)) for each in self._queue])
        if is_new_first and self._timer:
            self._timer.cancel()
        if is_new_first and self._queue:
            seconds = _LEAST_SECONDS + _SECONDS_PER_LETTER * len(self._queue[0].words)
            self._timer = asyncio.get_event_loop().call_later(seconds, self._show_next)
