"""Gathers the opening's Python into one script for MicroPython.

The script is opening/game.py with each definition that it needs, copied from the game's own sources.
Types and docstrings are taken out. MicroPython's library is too small to import whole modules.
"""

import ast
import json
from functools import cache
from typing import Any

from twenty48_web.build.assets import Assets
from twenty48_web.build.bytecode import module_name
from twenty48_web.build.files import PACKAGE, Files, SiteError
from twenty48_web.build.tools import Source, bundled, node_modules

MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_ENTRY = "twenty48_web.opening.game"
_STAND_INS = "twenty48_web.opening.stand_ins"


def add_opening(assets: Assets, script: str) -> list[str]:
    """Returns the URLs of MicroPython's JavaScript, which is joined with `script`, and of its wasm."""
    source = f'import "{MICROPYTHON}"; loadMicroPython.script = {json.dumps(script)};'
    wasm = (node_modules() / MICROPYTHON / "micropython.wasm").read_bytes()
    javascript = bundled(opening=Source(source, "emscripten"))["opening"]
    return [assets.add("opening.js", javascript.encode()), assets.add("micropython.wasm", wasm)]


def opening_script(game_sources: Files) -> str:
    sources = {module_name(path): text for path, text in game_sources.items() if path.endswith(".py")}
    for module in (_ENTRY, _STAND_INS):
        sources[module] = (PACKAGE / "opening" / f"{module.rpartition('.')[2]}.py").read_bytes()
    needed: set[tuple[str, str]] = set()

    @cache
    def definitions(module: str) -> dict[str, ast.stmt]:
        tree = _WithoutTypes().visit(ast.parse(sources[module], module))
        return {name: statement for each in tree.body for name, statement in _definitions(each)}

    def origin(module: str, name: str) -> str | None:
        """The game's module that `name` is imported from, or that it is."""
        statement = definitions(module).get(name)
        package = statement.module if isinstance(statement, ast.ImportFrom) else None
        return next((each for each in (f"{package}.{name}", package) if each in sources), None)

    def is_module(module: str, name: str) -> bool:
        source = origin(module, name)
        return name not in definitions(_STAND_INS) and source is not None and name not in definitions(source)

    def need(module: str, name: str) -> None:
        module = _STAND_INS if name in definitions(_STAND_INS) else module
        if name not in definitions(module) or (module, name) in needed:
            return
        needed.add((module, name))
        if source := origin(module, name):
            need(source, name)
        for node in ast.walk(definitions(module)[name]):
            match node:
                case ast.Name(used, ast.Load()):
                    need(module, used)
                case ast.Attribute(ast.Name(owner), used) if is_module(module, owner):
                    need(str(origin(module, owner)), used)

    @cache
    def lines(module: str) -> list[tuple[str, str]]:
        """Each name that is needed and its source, in the order in which imports would run them."""
        found = []
        for name in (name for name in definitions(module) if (module, name) in needed):
            if not (source := origin(module, name)):
                found.append((name, ast.unparse(definitions(module)[name])))
            else:
                found += lines(source) + [(name, f"import __main__ as {name}")] * is_module(module, name)
        return list(dict.fromkeys(found))

    need(_ENTRY, "open_game")
    script: dict[str, str] = {}
    for name, text in lines(_STAND_INS) + lines(_ENTRY):
        if script.setdefault(name, text) != text:
            raise SiteError(f"The opening needs two things that are both called {name}. Rename one.")
    return "\n".join(script.values())


def _definitions(statement: ast.stmt) -> list[tuple[str, ast.stmt]]:
    match statement:
        case ast.Import(names):
            return [(each.asname or each.name, ast.Import([each])) for each in names]
        case ast.ImportFrom(module, names):
            return [(each.asname or each.name, ast.ImportFrom(module, [each], 0)) for each in names]
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return [(name, statement)]
    return []


class _WithoutTypes(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
                return ast.Pass()
            case ast.AnnAssign(target, _, ast.expr() as value):
                return ast.Assign([target], value, lineno=0)
            case ast.FunctionDef(args=arguments):
                node.returns, arguments.args = None, arguments.posonlyargs + arguments.args
                arguments.posonlyargs = []
            case ast.Tuple(items, ast.Load()) if any(isinstance(each, ast.Starred) for each in items):
                # MicroPython takes a star in a call, but not in a tuple.
                return ast.parse(f"(lambda *items: items){ast.unparse(node)}", mode="eval").body
            case ast.arg():
                node.annotation = None
            case ast.ClassDef() if node.decorator_list or "NamedTuple" in map(ast.unparse, node.bases):
                fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
                node.body += ast.parse(f"_fields = {fields}").body
                node.bases, node.decorator_list = [ast.Name("NamedTuple", ast.Load())], []
        return self.generic_visit(node)
