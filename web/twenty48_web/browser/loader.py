"""Loads what a start does without: the code of the other screens, and Babel."""

import json
import os
import sys
from collections.abc import Awaitable, Callable
from importlib import import_module

from twenty48_web.browser import bridge
from twenty48_web.browser.archives import is_mounted, mount
from twenty48_web.browser.downloads import download_to

Pause = Callable[[], Awaitable[None]]


class Loader:
    def __init__(self) -> None:
        self._rest = json.loads(bridge.boot.rest)
        # The boot script brings it for a snapshot, and for an address that needs it.
        if os.path.exists(self._rest["path"]):
            mount(self._rest["path"], self._rest["splitPackages"])

    @property
    def has_all_code(self) -> bool:
        return is_mounted(self._rest["path"])

    async def load_code(self) -> None:
        await download_to(self._rest["path"], self._rest["url"])
        mount(self._rest["path"], self._rest["splitPackages"])

    async def load_babel(self, pause: Pause) -> None:
        """This needs all of the code."""
        from twenty48_web.browser.babel_loader import install_babel

        await install_babel(pause)

    async def import_screens(self, pause: Pause) -> None:
        """Opening a screen should never have to wait for its import. A snapshot has them all already."""
        for name in self._rest["screens"]:
            await pause()
            import_module(name)

    async def free_spent_archives(self, pause: Pause) -> None:
        """Files lie in memory, and an archive is never read again once all of its modules are imported."""
        from zipfile import ZipFile

        for path in [path for path in sys.path if path.endswith(".zip")]:
            await pause()
            with ZipFile(path) as archive:
                modules = map(_module_name, archive.namelist())
            # The game uses no more of PyScript than has been imported by now.
            if all(name in sys.modules or name.startswith("pyscript.") for name in modules):
                os.truncate(path, 0)  # Removing it would free nothing, as importlib.metadata holds it open.

    async def next_chance(self, failures: int) -> None:
        """Returns when a download that has failed so many times is worth another try."""
        await bridge.boot.nextChance(failures)


def _module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
