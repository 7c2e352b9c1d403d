"""Reads from the sources what they import, and so which of the game's modules a start needs."""

import ast
import sys
from collections.abc import Iterator

from twenty48_web.build.files import Files, SiteError

_ENTRY = "twenty48_web.app.main"
# An import inside a coroutine, or inside any function of these, runs only once the rest of the code has come.
_PATIENT = ("twenty48_web.app.routes", "twenty48_web.shell.appearance")


def start_sources(sources: Files) -> Files:
    """What Home and a game may import without waiting, with the data files of those packages."""
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    needed: set[str] = set()
    queue = [_ENTRY]
    while queue:
        if (name := queue.pop()) in paths and name not in needed:
            needed.add(name)
            queue.append(name.rpartition(".")[0])
            later = (ast.AsyncFunctionDef, ast.FunctionDef) if name in _PATIENT else (ast.AsyncFunctionDef,)
            queue.extend(_imports(_parse(paths[name], sources), later))
    return {path: data for path, data in sources.items() if _owner(path) in needed}


def stdlib_imports(sources: Files) -> set[str]:
    """Whatever the sources may import from the standard library, inside functions too."""
    trees = (_parse(path, sources) for path in sources if path.endswith(".py"))
    names = {name for tree in trees for name in _imports(tree, ())}
    return {name for name in names if top_package(name) in sys.stdlib_module_names}


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def top_package(module: str) -> str:
    return module.partition(".")[0]


def _owner(path: str) -> str:
    """A data file is read through its package, so it has to be in the same archive."""
    return module_name(path) if path.endswith(".py") else path.rpartition("/")[0].replace("/", ".")


def _parse(path: str, sources: Files) -> ast.Module:
    try:
        return ast.parse(sources[path], path)
    except SyntaxError as error:
        raise SiteError(f"{path}, line {error.lineno}: {error.msg}. Fix that and build again.") from error


def _imports(node: ast.AST, passed_over: tuple[type[ast.AST], ...]) -> Iterator[str]:
    """Not every name is a module, since `from a import b` gives both `a` and `a.b`."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), names, 0):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            for statement in otherwise:
                yield from _imports(statement, passed_over)
        case _ if not isinstance(node, (ast.expr, *passed_over)):
            for child in ast.iter_child_nodes(node):
                yield from _imports(child, passed_over)
