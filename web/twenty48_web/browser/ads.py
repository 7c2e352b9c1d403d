"""Rewarded ads, through the boot script."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from twenty48_web.browser import bridge


class Ad(NamedTuple):
    show: Callable[[], None]
    """Call it straight from the click."""
    was_viewed: Awaitable[bool | None]
    """None if the ad never played."""


class Ads:
    def __init__(self, client: str | None) -> None:
        self._client = client

    @property
    def may_come(self) -> bool:
        return bool(self._client and bridge.window.navigator.onLine)

    async def request(self, *, with_sound: bool) -> Ad | None:
        offer = await bridge.boot.ads.request(self._client, with_sound)
        return Ad(offer.show, _was_viewed(offer)) if offer else None


async def _was_viewed(offer: bridge.Js) -> bool | None:
    answer = await offer.viewed
    return answer if isinstance(answer, bool) else None
