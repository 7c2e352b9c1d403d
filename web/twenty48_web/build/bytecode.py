"""Compiles Python for the page, and finds out which modules it loads there."""

import ast
import json
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from twenty48_web.build.cache import cached
from twenty48_web.build.files import Files, pack, unpack
from twenty48_web.build.tools import NODE_SCRIPTS, node_modules, report, run_node

_SCRIPT = Path(__file__).with_name("in_pyodide.py")


def whole_stdlib() -> Path:
    """All of Pyodide's standard library as bytecode. The other steps start on it, which is quicker."""
    stock = node_modules() / "pyodide" / "python_stdlib.zip"

    def make(folder: Path) -> None:
        report("Compiling Python's standard library")
        _run(
            "to_bytecode",
            stock,
            {"/in.zip": stock.read_bytes()},
            {"sources": "/in.zip"},
            folder / "stdlib.zip",
        )

    return cached("stdlib", [stock, _SCRIPT, NODE_SCRIPTS / "job.mjs"], make) / "stdlib.zip"


def compiled(title: str, sources: Files) -> Files:
    """The same files with each .py replaced by its .pyc."""
    stdlib, archive = whole_stdlib(), pack(sources, compress=False)

    def make(folder: Path) -> None:
        report(f"Compiling {title}")
        _run("to_bytecode", stdlib, {"/in.zip": archive}, {"sources": "/in.zip"}, folder / "bytecode.zip")

    step = "bytecode-" + title.replace(" ", "-").lower()
    return unpack(cached(step, [str(stdlib), archive], make) / "bytecode.zip")


def loaded_modules(code: Files, names: Iterable[str], wheel: Path | None = None) -> list[str]:
    """What is loaded, in order, once `names` are imported. First, micropip installs `wheel`."""
    stdlib = whole_stdlib()
    files = {"/code.zip": pack(code, compress=False)}
    request: dict[str, object] = {"code": "/code.zip", "names": sorted(names)}
    if wheel is not None:
        files[f"/{wheel.name}"] = wheel.read_bytes()
        request["wheel"] = f"/{wheel.name}"

    def make(folder: Path) -> None:
        _run("rehearse", stdlib, files, request, folder / "modules.json")

    folder = cached("modules", [str(stdlib), json.dumps(request), *files.values()], make)
    loaded: list[str] = json.loads((folder / "modules.json").read_bytes())
    return loaded


def stdlib_imports(sources: Files) -> set[str]:
    """Whatever the sources may import from the standard library, inside functions too.

    Not every name is a module, since `from a import b` gives both `a` and `a.b`.
    """
    names: set[str] = set()
    for path in (path for path in sources if path.endswith(".py")):
        for node in ast.walk(ast.parse(sources[path], path)):
            match node:
                case ast.Import(aliases):
                    names.update(alias.name for alias in aliases)
                case ast.ImportFrom(str(module), aliases, 0):
                    names.update([module, *(f"{module}.{alias.name}" for alias in aliases)])
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _run(step: str, stdlib: Path, files: Files, request: Mapping[str, object], out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copies = {name: Path(scratch, name.lstrip("/")) for name in files}
        for name, path in copies.items():
            path.write_bytes(files[name])
        run_node(
            "python.mjs", script=_SCRIPT, step=step, stdlib=stdlib, files=copies, request=request, out=out
        )
