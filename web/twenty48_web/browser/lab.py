"""The bot lab's code editor, and the sandbox in which bots run. Both are in features/lab/js/."""

import asyncio
import json
from collections.abc import Mapping
from importlib import import_module

from twenty48.errors import Twenty48Error
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js

_ARCHIVE = "/lib/lab.zip"
_EXTENDED_PACKAGES = ("twenty48", "twenty48.lab", "twenty48_web.features")


class Lab:
    def __init__(self, weights_url: str) -> None:
        self._weights_url = weights_url
        self._lab: Js = None
        self._loading: asyncio.Future[Js] | None = None

    @property
    def is_loaded(self) -> bool:
        return self._lab is not None

    async def load(self) -> None:
        """Downloads the lab, and makes its Python importable. This goes on if the caller is cancelled."""
        self._loading = self._loading or asyncio.ensure_future(bridge.boot.loadLab())
        try:
            self._lab = await asyncio.shield(self._loading)
        except bridge.JsError:
            self._loading = None
            raise _not_loaded() from None
        with open(_ARCHIVE, "wb") as file:
            file.write(self._lab.screen.to_bytes())
        for package in _EXTENDED_PACKAGES:
            import_module(package).__path__.append(f"{_ARCHIVE}/{package.replace('.', '/')}")

    def open(self, code: str, most_letters: int, words: Mapping[str, str]) -> None:
        """Puts a bot in the editor, and starts a sandbox for it. `words` label the editor and its keys."""
        self._lab.editor.open(code, most_letters, bridge.to_json(words))
        self._lab.prepare()

    def mark(self, line: int) -> None:
        """Zero marks no line."""
        self._lab.editor.mark(line)

    async def begin(self, code: str, seed: int) -> bool:
        """Starts a game. Returns False if this browser cannot make a sandbox."""
        # The weights are large, and only `hint` needs them.
        weights_url = self._weights_url if "hint" in code else None
        try:
            return bool(await self._lab.begin(json.dumps({"code": code, "seed": seed}), weights_url))
        except bridge.JsError:
            raise _not_loaded() from None

    async def take(self) -> list[str]:
        """The game's next events. It answers within a moment, even if there are none."""
        return list(json.loads(await self._lab.take()))

    def stop(self) -> None:
        self._lab.stop()

    def picked_name(self) -> str:
        return str(bridge.find("picker").value).rpartition("\\")[2]

    def reveal(self, selector: str) -> None:
        """Scrolls as little as will show an element, and leaves the focus where it is."""
        bridge.document.querySelector(selector).scrollIntoView(block="nearest")


def _not_loaded() -> Twenty48Error:
    return Twenty48Error("That could not be loaded. Check your connection and try again.")
