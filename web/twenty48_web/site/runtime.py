"""Assembles the Python that runs in the page: Pyodide, PyScript, a pruned library, the game, Babel."""

import json
from dataclasses import dataclass
from pathlib import Path

import twenty48
from twenty48_web.site.archives import Files, pack, unpack, write_files
from twenty48_web.site.assets import Assets
from twenty48_web.site.babel_wheel import babel_sources, trimmed_wheel
from twenty48_web.site.bytecode import (
    compiled,
    loaded_modules,
    module_name,
    stdlib_imports,
    top_package,
    whole_stdlib,
)
from twenty48_web.site.cache import cached
from twenty48_web.site.files import PACKAGE
from twenty48_web.site.tools import NODE_SCRIPTS, node_modules, report, run_node, wheel

ENGINE = Path(twenty48.__file__).parent
GAME_PATH = "/lib/game.zip"

# The standard library and Pyodide import these only at the moment of use, which no rehearsal reaches.
_IMPORTED_ON_USE = (
    "_colorize", "_py_warnings", "ast", "copy", "encodings.ascii", "encodings.cp437", "encodings.latin_1",
    "encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_8_sig", "heapq", "linecache",
    "pyodide.ffi.wrappers", "pyodide.webloop", "struct", "tokenize", "traceback",
)  # fmt: skip
_BABEL_MODULES = ("babel.dates", "babel.numbers", "babel.units")
_PYSCRIPT_PLUGINS = (
    "codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal",
)  # fmt: skip


@dataclass(frozen=True)
class Runtime:
    boot_settings: dict[str, object]
    """What the boot script needs to start Python."""
    babel_settings: dict[str, object]
    """What ui/babel_loader.py needs."""
    pyscript_config: dict[str, object]
    snapshot_url: str


def add_runtime(assets: Assets) -> Runtime:
    game_sources, pyscript_sources = _game_sources(), _pyscript_sources()
    named = stdlib_imports(game_sources | pyscript_sources)
    game = compiled("the game", game_sources)
    at_start = loaded_modules(game, {*map(module_name, game), *named, *_IMPORTED_ON_USE})

    micropip_sources = unpack(wheel("micropip"))
    micropip, babel = compiled("micropip", micropip_sources), trimmed_wheel()
    for_babel = loaded_modules(micropip, _BABEL_MODULES, babel)
    maybe_for_babel = loaded_modules({}, stdlib_imports(micropip_sources | babel_sources()))

    stdlib = unpack(whole_stdlib())
    early = _files_of(stdlib, set(at_start))
    late = _files_of(stdlib, {*for_babel, *maybe_for_babel}.difference(at_start))
    stdlib_zip = pack(early | compiled("PyScript", pyscript_sources))
    game_zip = pack(game)
    importable = {module_name(path) for path in early | game}
    snapshot = _snapshot(stdlib_zip, game_zip, [name for name in at_start if name in importable])
    snapshot_url = assets.add("snapshot.bin", snapshot.read_bytes(), version=snapshot.parent.name)

    def download(name: str, data: bytes) -> dict[str, object]:
        return {"url": assets.add(name, data), "size": len(data)}

    pyodide = node_modules() / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    interpreter = assets.add("interpreter.js", (PACKAGE / "static" / "interpreter.js").read_bytes())
    late_modules = set(map(module_name, late))
    return Runtime(
        boot_settings={
            # Some hosts do not know that .mjs is JavaScript.
            "loader": assets.add("pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
            "glue": assets.add("pyodide.asm.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
            "wasm": download("pyodide.asm.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
            "stdlib": download("stdlib.zip", stdlib_zip),
            "game": download("game.zip", game_zip),
            "gamePath": GAME_PATH,
            "snapshot": snapshot_url,
            "lock": {"info": lock["info"], "packages": {}},
            "pyscript": [*_add_pyscript(assets), interpreter],
        },
        babel_settings={
            "installer": assets.add("installer.zip", pack(late | micropip)),
            "wheel": assets.add_folder("babel", {babel.name: babel.read_bytes()}) + babel.name,
            "splitPackages": _split_packages(early, late),
            "library": [name for name in for_babel if name in late_modules],
            "micropip": [name for name in for_babel if top_package(name) == "micropip"],
            "babel": [name for name in for_babel if top_package(name) == "babel"],
        },
        pyscript_config={
            "interpreter": f"./{interpreter}",
            "plugins": [f"!{name}" for name in _PYSCRIPT_PLUGINS],
        },
        snapshot_url=snapshot_url,
    )


def _game_sources() -> Files:
    paths = [(ENGINE, path) for path in ENGINE.rglob("*.py")]
    paths += [(PACKAGE, path) for part in ("ui", "views") for path in (PACKAGE / part).rglob("*.py")]
    paths.append((PACKAGE, PACKAGE / "__init__.py"))
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for package, path in paths}


def _pyscript_sources() -> Files:
    sources: dict[str, str] = json.loads(run_node("pyscript-package.mjs"))
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}


def _files_of(library: Files, modules: set[str]) -> Files:
    return {path: data for path, data in library.items() if module_name(path) in modules}


def _split_packages(early: Files, late: Files) -> list[str]:
    """The packages that arrive at the start, but get more modules later."""
    parents = {module_name(path).rpartition(".")[0] for path in late}
    return sorted(parents.intersection(map(module_name, early)))


def _snapshot(stdlib_zip: bytes, game_zip: bytes, modules: list[str]) -> Path:
    """A snapshot remembers where modules lie inside the archives, so it is made from the very ones served."""

    def make(folder: Path) -> None:
        report("Taking the start-up snapshot")
        write_files(folder, {"stdlib.zip": stdlib_zip, "game.zip": game_zip})
        run_node(
            "snapshot.mjs",
            stdlib=folder / "stdlib.zip",
            files={GAME_PATH: folder / "game.zip"},
            gamePath=GAME_PATH,
            modules=modules,
            out=folder / "snapshot.bin",
        )

    scripts = [NODE_SCRIPTS / name for name in ("package.json", "job.mjs", "snapshot.mjs")]
    return cached("snapshot", [stdlib_zip, game_zip, *modules, *scripts], make) / "snapshot.bin"


def _add_pyscript(assets: Assets) -> list[str]:
    """PyScript's core, and the one plugin that it loads even when told not to."""
    dist = node_modules() / "@pyscript" / "core" / "dist"
    paths = [next(dist.glob(pattern)) for pattern in ("core-*.js", "error-*.js")]
    folder = assets.add_folder("pyscript", {path.name: path.read_bytes() for path in paths})
    return [folder + path.name for path in paths]
