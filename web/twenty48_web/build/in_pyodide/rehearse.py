"""Does the imports that the page will do, to learn which modules they bring in."""

import importlib
import json
import sys
from types import ModuleType
from typing import Any


async def main(request: dict[str, Any]) -> bytes:
    sys.path.extend(request["path"])
    if "wheel" in request:
        import micropip

        await micropip.install(f"emfs:{request['wheel']}", deps=False)

    return json.dumps(_loaded_after(request["names"])).encode()


def _loaded_after(names: list[str]) -> list[str]:
    """Every module, each after those it needs, but for those frozen into the interpreter."""
    for name in names:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            # Not every name is a module, and the module that uses Babel has to wait for it.
            if error.name not in (name, "babel") and name.partition(".")[0] not in sys.stdlib_module_names:
                raise
    return [name for name, module in sys.modules.items() if not _is_frozen(module)]


def _is_frozen(module: ModuleType) -> bool:
    spec = getattr(module, "__spec__", None)
    return getattr(spec, "origin", None) == "frozen"
