"""The files that the page fetches after its start."""

from twenty48.errors import Twenty48Error
from twenty48_web.browser import bridge


async def download(url: str) -> bytes:
    try:
        return bytes((await bridge.boot.fetchBytes(url)).to_bytes())
    except bridge.JsError:
        raise Twenty48Error("That could not be loaded. Check your connection and try again.") from None
