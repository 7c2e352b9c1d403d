"""Turns an archive of sources into one of bytecode, which only the Python that will run it can do."""

import importlib.util
import io
import marshal
import zipfile
from typing import Any

# A .pyc that is marked as hash-based and unchecked loads with no source file beside it.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Pyodide's C code reads the docstrings of this package as it starts.
_KEEPS_DOCSTRINGS = "_pyodide/"


def main(request: dict[str, Any]) -> bytes:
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
