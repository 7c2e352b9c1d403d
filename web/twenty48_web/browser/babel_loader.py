"""Installs Babel with micropip after the game has started, in steps too short to disturb play."""

import importlib
import importlib.util
import json
import os
import sys
import time
import zipfile
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from twenty48_web.browser import bridge

_INSTALLER = "/lib/installer.zip"
_STEP_SECONDS = 0.008


async def install_babel(pause: Callable[[], Awaitable[None]]) -> None:
    """Afterwards Babel's formatting modules are imported. `pause` is awaited between steps."""

    async def in_steps(work: Iterator[None]) -> None:
        await pause()
        began = time.monotonic()
        for _ in work:
            if time.monotonic() - began > _STEP_SECONDS:
                await pause()
                began = time.monotonic()
        await pause()

    # The build lists the modules so that each comes after those it needs, and no import is a long one.
    plan = json.loads(bridge.boot.babel)
    wheel = Path("/tmp", plan["wheel"].rpartition("/")[2])
    for path, url in ((Path(_INSTALLER), plan["installer"]), (wheel, plan["wheel"])):
        path.write_bytes((await bridge.boot.fetchUntilDone(url)).to_bytes())
    sys.path.append(_INSTALLER)
    for package in plan["splitPackages"]:  # These library packages have more modules in the installer.
        importlib.import_module(package).__path__.append(f"{_INSTALLER}/{package.replace('.', '/')}")
    await in_steps(_import_each(plan["library"]))
    await in_steps(_import_package("micropip", plan["micropip"]))

    import micropip

    await micropip.install(f"emfs:{wheel}", deps=False)
    wheel.unlink()
    await in_steps(_import_each(plan["babel"]))
    await in_steps(_unpack_locales())
    await in_steps(_free_spent_archives())


def _import_each(names: list[str]) -> Iterator[None]:
    for name in names:
        importlib.import_module(name)
        yield


def _import_package(package: str, modules: list[str]) -> Iterator[None]:
    """Runs the package's `__init__` last. Run first, as usual, it would import all the rest in one step."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(package)
    sys.modules[package] = module = importlib.util.module_from_spec(spec)
    yield from _import_each(modules)
    spec.loader.exec_module(module)


def _unpack_locales() -> Iterator[None]:
    """Our wheel holds the locales as one archive, where Babel expects a folder."""
    package = Path(importlib.import_module("babel").__path__[0])
    folder = package / "locale-data"
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(package / "locale-data.zip") as archive:
        for name in archive.namelist():
            (folder / name).write_bytes(archive.read(name))
            yield
    (package / "locale-data.zip").unlink()


def _free_spent_archives() -> Iterator[None]:
    """Files lie in memory, and an archive is never read again once all of its modules are imported.

    So a module reads its data files as it is imported.
    """
    for path in [path for path in sys.path if path.endswith(".zip")]:
        with zipfile.ZipFile(path) as archive:
            paths = [
                name[:-4].removesuffix("/__init__") for name in archive.namelist() if name[-4:] == ".pyc"
            ]
        # The game uses no more of PyScript than has been imported by now.
        if all(each.replace("/", ".") in sys.modules or each.startswith("pyscript/") for each in paths):
            os.truncate(path, 0)  # Removing it would free nothing, as importlib.metadata holds it open.
        yield
