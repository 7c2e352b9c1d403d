"""Assembles the Python that runs in the page: Pyodide, PyScript, a pruned library, the game, Babel."""

import json
from dataclasses import dataclass
from pathlib import Path

import twenty48
from twenty48_web.build.assets import Assets
from twenty48_web.build.babel_wheel import babel_sources, trimmed_wheel
from twenty48_web.build.bytecode import compiled, loaded_modules, module_name, stdlib_imports, whole_stdlib
from twenty48_web.build.cache import cached, fingerprint
from twenty48_web.build.files import PACKAGE, STATIC, Files, pack, unpack
from twenty48_web.build.lab import LabFiles, add_lab, is_lazy
from twenty48_web.build.tools import (
    NODE_SCRIPTS,
    NPM_LOCK,
    Source,
    bundled,
    node_modules,
    run_node,
    wheel,
)

ENGINE = Path(twenty48.__file__).parent
GAME_PATH = "/lib/game.zip"
_PAGE_PACKAGES = ("app", "features", "shell", "components", "browser", "markup")
_NOT_IN_THE_PAGE = ("twenty48/gym.py", "twenty48/__main__.py")

# The standard library and Pyodide import these only at the moment of use, which no rehearsal reaches.
_IMPORTED_ON_USE = (
    "_colorize", "_py_warnings", "ast", "copy", "encodings.ascii", "encodings.cp437", "encodings.latin_1",
    "encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_32_be", "encodings.utf_32_le",
    "encodings.utf_8_sig", "heapq", "linecache", "pyodide.ffi.wrappers", "pyodide.webloop", "struct",
    "tokenize", "traceback",
)  # fmt: skip
_BABEL_MODULES = ("babel.dates", "babel.numbers", "babel.units")
_BABEL_USER = "twenty48.i18n.babel_formats"
_PYSCRIPT_PLUGINS = (
    "codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal",
)  # fmt: skip


@dataclass(frozen=True)
class Runtime:
    boot_settings: dict[str, object]
    """What the boot script needs to start Python."""
    babel_settings: dict[str, object]
    """What browser/babel_loader.py needs."""
    pyscript_config: dict[str, object]
    start_urls: list[str]
    """The files without which Python cannot start."""
    lab: LabFiles


def add_runtime(assets: Assets) -> Runtime:
    sources, pyscript_sources = game_sources(), _pyscript_sources()
    game = compiled("the game", sources)
    own_modules = {module_name(path) for path in sources if path.endswith(".py")}
    loaded = loaded_modules(
        game, {*own_modules, *stdlib_imports(sources | pyscript_sources), *_IMPORTED_ON_USE}
    )
    stdlib = _files_of(unpack(whole_stdlib()), set(loaded))
    importable = own_modules | set(map(module_name, stdlib))
    # These two travel as xz, which can do nothing with what is already compressed.
    stdlib_zip = pack(stdlib | compiled("PyScript", pyscript_sources), compress=False)
    preload = "".join(f"import {name}\n" for name in loaded if name in importable)
    game_zip = pack(game | {"preload.py": preload.encode()}, compress=False)

    pyodide = node_modules() / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    pyscript = assets.add("pyscript.js", _pyscript_bundle())
    start_files = {
        # Some hosts do not know that .mjs is JavaScript.
        "loader": assets.add_packed("pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
        "glue": assets.add_packed("pyodide.asm.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": assets.add_packed("pyodide.asm.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "stdlib": assets.add_packed("stdlib.zip", stdlib_zip),
        "game": assets.add_packed("game.zip", game_zip),
    }
    worker = assets.add(
        "worker.js", bundled(worker=Source('import "boot/worker.js"', "script"))["worker"].encode()
    )
    return Runtime(
        boot_settings={
            "files": start_files,
            "gamePath": GAME_PATH,
            # The device makes this file itself. It fits any release with the same Python and worker.
            "snapshot": f"snapshot.{fingerprint(json.dumps(start_files), worker)}.bin",
            "worker": worker,
            "lock": {"info": lock["info"], "packages": {}},
            "pyscript": pyscript,
        },
        babel_settings=_add_babel(assets, stdlib),
        pyscript_config={
            "interpreter": f"./{pyscript}",
            "plugins": [f"!{name}" for name in _PYSCRIPT_PLUGINS],
        },
        start_urls=[pyscript, worker, *assets.packed],
        lab=add_lab(assets, game_sources(of_lab=True), game),
    )


def _add_babel(assets: Assets, earlier: Files) -> dict[str, object]:
    """Adds Babel, and micropip with the library modules that the two need beyond the `earlier` ones."""
    micropip_sources = unpack(wheel("micropip"))
    micropip, babel = compiled("micropip", micropip_sources), trimmed_wheel()
    loaded = loaded_modules(micropip, _BABEL_MODULES, wheel=babel)
    maybe_loaded = loaded_modules({}, stdlib_imports(micropip_sources | babel_sources()))
    missing = {*loaded, *maybe_loaded}.difference(map(module_name, earlier))
    library = _files_of(unpack(whole_stdlib()), missing)
    library_modules = set(map(module_name, library))
    return {
        "installer": assets.add("installer.zip", pack(library | micropip)),
        "wheel": assets.add_in_folder("babel", babel.name, babel.read_bytes()),
        "splitPackages": _split_packages(earlier, library),
        "library": [name for name in loaded if name in library_modules],
        "micropip": [name for name in loaded if name.partition(".")[0] == "micropip"],
        "babel": [name for name in loaded if name.partition(".")[0] == "babel"] + [_BABEL_USER],
    }


def game_sources(*, of_lab: bool = False) -> Files:
    """The page's Python, and the engine's data files. Catalogs and weights are downloaded one by one."""
    paths = [(ENGINE, path) for pattern in ("*.py", "*.json", "*.txt") for path in ENGINE.rglob(pattern)]
    paths += [(PACKAGE, path) for part in _PAGE_PACKAGES for path in (PACKAGE / part).rglob("*.py")]
    paths.append((PACKAGE, PACKAGE / "__init__.py"))
    named = {path.relative_to(package.parent).as_posix(): path for package, path in paths}
    wanted = (name for name in named if is_lazy(name) == of_lab and name not in _NOT_IN_THE_PAGE)
    return {name: named[name].read_bytes() for name in wanted}


def _pyscript_sources() -> Files:
    sources: dict[str, str] = json.loads(run_node("pyscript-package.mjs"))
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}


def _files_of(library: Files, modules: set[str]) -> Files:
    return {path: data for path, data in library.items() if module_name(path) in modules}


def _split_packages(early: Files, late: Files) -> list[str]:
    """The packages that arrive early, but get more modules late."""
    parents = {module_name(path).rpartition(".")[0] for path in late}
    return sorted(parents.intersection(map(module_name, early)))


def _pyscript_bundle() -> bytes:
    """PyScript's core, the one plugin that it loads even when told not to, and our way in for Pyodide."""
    entry = STATIC / "interpreter.js"

    def make(folder: Path) -> None:
        source = Source(entry.read_text(encoding="utf-8"), "module")
        (folder / "pyscript.js").write_bytes(bundled(pyscript=source)["pyscript"].encode())

    inputs = [entry, NPM_LOCK, NODE_SCRIPTS / "bundle.mjs"]
    return (cached("pyscript", inputs, make) / "pyscript.js").read_bytes()
