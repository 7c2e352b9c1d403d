"""Handing a file to the player, and taking one."""

import asyncio

from twenty48.errors import Twenty48Error
from twenty48.pasted import check_size
from twenty48_web.ui.platform import bridge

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
