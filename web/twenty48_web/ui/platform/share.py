"""The system's share sheet and the clipboard. Call them straight from a click, or the browser refuses."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.bridge import Js


class Outcome(Enum):
    DONE = auto()
    CANCELLED = auto()
    REFUSED = auto()
    """The browser lacks it or forbids it."""


class Outbox:
    def share(self, text: str, url: str) -> Awaitable[Outcome]:
        content = bridge.ffi.to_js({"text": text, "url": url})
        return _outcome(_begin(lambda: bridge.window.navigator.share(content)))

    def copy(self, text: str) -> Awaitable[Outcome]:
        return _outcome(_begin(lambda: bridge.window.navigator.clipboard.writeText(text)))


def _begin(call: Callable[[], Js]) -> Js:
    try:
        return call()
    except (AttributeError, TypeError, bridge.JsError):
        return None


async def _outcome(promise: Js) -> Outcome:
    if not promise:
        return Outcome.REFUSED
    try:
        await promise
    except bridge.JsError as error:
        return Outcome.CANCELLED if getattr(error, "name", "") == "AbortError" else Outcome.REFUSED
    return Outcome.DONE
