"""The break that earns a fourth undo: a rewarded ad if there is one, else a strategy card."""

import asyncio
import time
from collections.abc import Callable

from twenty48.i18n.text import _
from twenty48_web.browser.ads import Ad
from twenty48_web.components.controls import button, dialog, or_cancel, question
from twenty48_web.components.tips import TIPS, Tip, tip_card
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.screen import Shell

TAKE_BREAK = Action("take_break")
SHOW_AD = Action("show_ad")
CARD_SECONDS = 5
_DIALOG = "break"


def offer_dialog(has_ads: bool) -> Tree:
    if has_ads:
        detail = _("A short ad break earns one more, once in a game.")
    else:
        detail = _("Reading a short tip earns one more, once in a game.")
    return question(_("No undos left"), detail, button(_("Get an extra undo"), TAKE_BREAK, ".primary"))


def ad_ready_dialog() -> Tree:
    return question(_("Ad break"), _stay(), button(_("Watch the ad"), SHOW_AD, ".primary"))


def card_dialog(tip: Tip, seconds: int, seconds_seen: float) -> Tree:
    timing = f"animation-duration:{seconds}s;animation-delay:-{seconds_seen:.2f}s"
    timer = h("div.timer", h("span", style=timing), aria_hidden=True)
    return dialog(_("Strategy tip"), tip_card(tip), timer, h("p.fine", _stay()), or_cancel())


def _stay() -> str:
    return _("Stay to the end to get your undo.")


class AdBreak:
    def __init__(self, shell: Shell, on_return: Callable[[], None], on_earned: Callable[[], None]) -> None:
        """`on_return` reopens the game's own dialog, after all were closed for Google's script."""
        self.has_the_page = False
        """Google's script may be showing a consent message or an ad, so the game keeps still."""
        self._shell = shell
        self._ads = shell.browser.ads
        self._on_return = on_return
        self._on_earned = on_earned
        self._task: asyncio.Task[None] | None = None
        self._hidden, self._shown = asyncio.Event(), asyncio.Event()

    def offer(self) -> None:
        def begin() -> None:
            self._task = self._shell.tasks.spawn(self._run())

        self._shell.dialogs.open(_DIALOG, view(offer_dialog, self._ads.may_come), {TAKE_BREAK: begin})

    def pause(self) -> None:
        self._shown.clear()
        self._hidden.set()

    def resume(self) -> None:
        self._hidden.clear()
        self._shown.set()

    async def _run(self) -> None:
        was_viewed = None
        if self._ads.may_come:
            self._hand_over()
            ad = await self._ads.request(with_sound=self._shell.session.profile.settings.sound)
            self._take_back()
            was_viewed = await self._offer_ad(ad) if ad else None
        if await self._show_card() if was_viewed is None else was_viewed:
            self._task = None
            self._on_earned()

    async def _offer_ad(self, ad: Ad) -> bool | None:
        def show() -> None:
            self._hand_over()
            ad.show()

        self._shell.dialogs.open(_DIALOG, view(ad_ready_dialog), {SHOW_AD: show}, self._leave)
        was_viewed = await ad.was_viewed
        self._take_back()
        return was_viewed

    def _hand_over(self) -> None:
        """Google draws in the page, where a modal dialog would cover it and make it inert."""
        self.has_the_page = True
        self._shell.dialogs.close_all()
        self._shell.draw()

    def _take_back(self) -> None:
        self._hand_over()  # The ad may have expired while its dialog was open.
        self.has_the_page = False
        self._shell.router.sync()  # An ad may have changed the address.
        self._shell.draw()
        self._on_return()

    async def _show_card(self) -> bool:
        """The card's time runs only while the page is in sight."""
        tip = TIPS[self._shell.session.host.random() % len(TIPS)]
        seconds_seen = 0.0
        while True:
            self._shell.dialogs.open(
                _DIALOG, view(card_dialog, tip, CARD_SECONDS, seconds_seen), on_close=self._leave
            )
            shown_at = time.monotonic()
            try:
                await asyncio.wait_for(self._hidden.wait(), CARD_SECONDS - seconds_seen)
            except TimeoutError:
                return True
            seconds_seen += time.monotonic() - shown_at
            await self._shown.wait()

    def _leave(self) -> None:
        if self._task and not self.has_the_page:
            self._task.cancel()
