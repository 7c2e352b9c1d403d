"""Compiles Python for the page, and finds out which modules it loads there."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from twenty48_web.build.cache import cached
from twenty48_web.build.files import Files, pack, unpack
from twenty48_web.build.tools import NODE_SCRIPTS, node_modules, report, run_node

_SCRIPTS = Path(__file__).parent / "in_pyodide"
_COMPILER = _SCRIPTS / "to_bytecode.py"
_REHEARSAL = _SCRIPTS / "rehearse.py"


def whole_stdlib() -> Path:
    """All of Pyodide's standard library as bytecode. The other steps start on it, which is quicker."""
    stock = node_modules() / "pyodide" / "python_stdlib.zip"

    def make(folder: Path) -> None:
        report("Compiling Python's standard library")
        _run(_COMPILER, stock, {"/in.zip": stock.read_bytes()}, {"sources": "/in.zip"}, folder / "stdlib.zip")

    return cached("stdlib", [stock, _COMPILER, NODE_SCRIPTS / "job.mjs"], make) / "stdlib.zip"


def compiled(title: str, sources: Files) -> Files:
    """The same files with each .py replaced by its .pyc."""
    stdlib, archive = whole_stdlib(), pack(sources, compress=False)

    def make(folder: Path) -> None:
        report(f"Compiling {title}")
        _run(_COMPILER, stdlib, {"/in.zip": archive}, {"sources": "/in.zip"}, folder / "bytecode.zip")

    step = "bytecode-" + title.replace(" ", "-").lower()
    return unpack(cached(step, [str(stdlib), archive], make) / "bytecode.zip")


def loaded_modules(code: Files, *stages: Iterable[str], wheel: Path | None = None) -> list[list[str]]:
    """What is loaded, in order, after the imports of each stage. First, micropip installs `wheel`."""
    stdlib = whole_stdlib()
    files = {"/code.zip": pack(code, compress=False)}
    request: dict[str, object] = {"path": ["/code.zip"], "stages": [sorted(stage) for stage in stages]}
    if wheel is not None:
        files[f"/{wheel.name}"] = wheel.read_bytes()
        request["wheel"] = f"/{wheel.name}"

    def make(folder: Path) -> None:
        _run(_REHEARSAL, stdlib, files, request, folder / "modules.json")

    folder = cached("modules", [str(stdlib), _REHEARSAL, json.dumps(request), *files.values()], make)
    names: list[list[str]] = json.loads((folder / "modules.json").read_bytes())
    return names


def _run(script: Path, stdlib: Path, files: Files, request: Mapping[str, object], out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copies = {name: Path(scratch, name.lstrip("/")) for name in files}
        for name, path in copies.items():
            path.write_bytes(files[name])
        run_node("python.mjs", script=script, stdlib=stdlib, files=copies, request=request, out=out)
