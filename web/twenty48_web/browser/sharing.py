"""The share sheet, the clipboard and files. Call them straight from a click, or the browser refuses."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto

from twenty48.errors import Twenty48Error
from twenty48.pasted import check_size
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js


class Outcome(Enum):
    DONE = auto()
    CANCELLED = auto()
    REFUSED = auto()
    """The browser lacks it or forbids it."""


class ShareSheet:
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


_DOWNLOAD_SECONDS = 60


class Files:
    def save(self, name: str, text: str, media_type: str) -> None:
        window, to_js = bridge.window, bridge.ffi.to_js
        link = bridge.document.createElement("a")
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), to_js({"type": media_type})))
        link.download = name
        link.click()
        asyncio.get_event_loop().call_later(_DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)

    def open_picker(self) -> None:
        picker = bridge.find("picker")
        picker.value = ""  # Or choosing the same file again would go unnoticed.
        picker.click()

    async def picked(self, most_bytes: int) -> bytes:
        try:
            file = bridge.find("picker").files.item(0)
            check_size(file.size, most_bytes)
            return bytes((await file.arrayBuffer()).to_bytes())
        except (AttributeError, bridge.JsError):
            raise Twenty48Error("That file could not be read.") from None
