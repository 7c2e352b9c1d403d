"""The break that earns a fourth undo: a rewarded ad if there is one, else a strategy card."""

import asyncio
import time
from collections.abc import Callable

from twenty48.i18n.text import _
from twenty48.play.session import Session
from twenty48_web.browser.ads import Ad, Ads
from twenty48_web.components.controls import busy, button, cancel_button, dialog, question
from twenty48_web.components.tips import TIPS, Tip, tip_card
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.screen import Shell

TAKE_BREAK = Action("take_break")
SHOW_AD = Action("show_ad")


def offer_dialog(has_ads: bool) -> Tree:
    if has_ads:
        detail = _("A short ad break earns one more, once in a game.")
    else:
        detail = _("Reading a short tip earns one more, once in a game.")
    return question(_("No undos left"), detail, button(_("Get an extra undo"), TAKE_BREAK, ".primary"))


def waiting_dialog() -> Tree:
    return dialog(_("Ad break"), busy(_("Loading…")), h("div.actions", cancel_button()))


def ad_ready_dialog() -> Tree:
    return question(_("Ad break"), _stay(), button(_("Watch the ad"), SHOW_AD, ".primary"))


def card_dialog(tip: Tip, seconds: int, seconds_seen: float) -> Tree:
    timing = f"animation-duration:{seconds}s;animation-delay:-{seconds_seen:.2f}s"
    timer = h("div.timer", h("span", style=timing), aria_hidden=True)
    return dialog(
        _("Strategy tip"), tip_card(tip), timer, h("p.fine", _stay()), h("div.actions", cancel_button())
    )


def _stay() -> str:
    return _("Stay to the end to get your undo.")


CARD_SECONDS = 5
_BOX = "break"


class AdBreak:
    def __init__(self, shell: Shell, session: Session, ads: Ads) -> None:
        self.is_showing_ad = False
        self._dialogs, self._tasks = shell.dialogs, shell.tasks
        self._session = session
        self._ads = ads
        self._task: asyncio.Task[None] | None = None
        self._hidden, self._shown = asyncio.Event(), asyncio.Event()

    def offer(self, on_end: Callable[[bool], None]) -> None:
        """Calls `on_end` with whether the undo was earned, unless the player leaves by closing a dialog."""

        def begin() -> None:
            self._task = self._tasks.spawn(self._run(on_end))

        self._dialogs.open(_BOX, view(offer_dialog, self._ads.may_come), {TAKE_BREAK: begin})

    def pause(self) -> None:
        self._shown.clear()
        self._hidden.set()

    def resume(self) -> None:
        self._hidden.clear()
        self._shown.set()

    async def _run(self, on_end: Callable[[bool], None]) -> None:
        ad = None
        if self._ads.may_come:
            self._dialogs.open(_BOX, view(waiting_dialog), on_close=self._leave)
            ad = await self._ads.request(with_sound=self._session.profile.settings.sound)
        is_earned = await (self._offer_ad(ad) if ad else self._show_card())
        self._task = None
        self._dialogs.close_all()
        on_end(is_earned)

    async def _offer_ad(self, ad: Ad) -> bool:
        def show() -> None:
            self.is_showing_ad = True
            # An ad is drawn in the page, which a modal dialog would cover and make inert.
            self._dialogs.close_all()
            ad.show()

        self._dialogs.open(_BOX, view(ad_ready_dialog), {SHOW_AD: show}, self._leave)
        was_viewed = await ad.was_viewed
        self.is_showing_ad = False
        return await self._show_card() if was_viewed is None else was_viewed

    async def _show_card(self) -> bool:
        """The card's time runs only while the page is in sight."""
        tip = TIPS[self._session.host.random() % len(TIPS)]
        seconds_seen = 0.0
        while True:
            self._dialogs.open(_BOX, view(card_dialog, tip, CARD_SECONDS, seconds_seen), on_close=self._leave)
            shown_at = time.monotonic()
            try:
                await asyncio.wait_for(self._hidden.wait(), CARD_SECONDS - seconds_seen)
            except TimeoutError:
                return True
            seconds_seen += time.monotonic() - shown_at
            await self._shown.wait()

    def _leave(self) -> None:
        if self._task and not self.is_showing_ad:
            self._task.cancel()
