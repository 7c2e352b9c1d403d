"""The build steps that must run on the page's own Python. node/python.mjs runs them in Pyodide."""

import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from typing import Any

# A .pyc that is marked as hash-based and unchecked loads with no source file beside it.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Pyodide's C code reads the docstrings of this package as it starts.
_KEEPS_DOCSTRINGS = "_pyodide/"


def to_bytecode(request: dict[str, Any]) -> bytes:
    """Turns an archive of sources into one of bytecode."""
    result = io.BytesIO()
    with zipfile.ZipFile(request["sources"]) as sources, zipfile.ZipFile(result, "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                optimize = 1 if name.startswith(_KEEPS_DOCSTRINGS) else 2
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
                compiled.writestr(f"{name}c", _HEADER + marshal.dumps(code))
            elif not name.endswith("/"):
                compiled.writestr(name, sources.read(name))
    return result.getvalue()


async def rehearse(request: dict[str, Any]) -> bytes:
    """Does the page's imports. Lists what they load, each module after those it needs, less frozen ones."""
    sys.path.append(request["code"])
    if "wheel" in request:
        import micropip

        await micropip.install(f"emfs:{request['wheel']}", deps=False)
    for name in request["names"]:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            # Not every name is a module, and the module that uses Babel has to wait for it.
            if error.name not in (name, "babel") and name.partition(".")[0] not in sys.stdlib_module_names:
                raise
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return json.dumps([name for name in specs if getattr(specs[name], "origin", "") != "frozen"]).encode()
