"""The break that earns a fourth undo: a rewarded ad if there is one, else a strategy card."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from twenty48_web.ui import browser
from twenty48_web.ui.browser import Js
from twenty48_web.views import ad_break as views
from twenty48_web.views.tips import TIPS

if TYPE_CHECKING:
    from twenty48_web.ui.page import Page

CARD_SECONDS = 5
BOX = "break"


class AdBreak:
    """Calls `on_end` with whether the undo was earned, unless the player leaves by closing its box."""

    def __init__(self, page: "Page", on_end: Callable[[bool], None]) -> None:
        self.is_showing_ad = False
        self._page = page
        self._on_end = on_end
        self._offer: Js = None
        self._task = page.screen.spawn(self._run())

    def show_ad(self) -> None:
        """Call straight from the click."""
        self.is_showing_ad = True
        # An ad is drawn in the page, which a modal dialog would cover and make inert.
        self._page.boxes.close_all()
        self._offer.show()

    async def _run(self) -> None:
        page = self._page
        client = page.config["adClient"]
        if client and browser.window.navigator.onLine:
            page.boxes.open(BOX, views.waiting_box(), self._leave)
            self._offer = await browser.boot.ads.request(client, page.settings.sound)
        if self._offer:
            page.boxes.open(BOX, views.ad_ready_box(), self._leave)
            is_earned = bool(await self._offer.viewed)
        else:
            tip = TIPS[page.session.host.random() % len(TIPS)]
            page.boxes.open(BOX, views.card_box(tip, CARD_SECONDS), self._leave)
            await asyncio.sleep(CARD_SECONDS)
            is_earned = True
        self.is_showing_ad = False
        self._on_end(is_earned)

    def _leave(self) -> None:
        if not self.is_showing_ad:
            self._task.cancel()
