"""Fetches the pinned packages with npm and pip, gathers their licences, and runs the build's Node scripts."""

import json
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from twenty48_web.build.cache import cached
from twenty48_web.build.files import LICENSE, NOTICES, PACKAGE, SiteError, unpack

NODE_SCRIPTS = Path(__file__).parent / "node"
NPM_LOCK = NODE_SCRIPTS / "package-lock.json"
OLDEST_NODE = 20
PAGE_PYTHON = "3.14"
WHEELS = ("babel==2.19.0", "micropip==0.11.1")

_NOT_SHIPPED = ("@esbuild/", "@resvg/", "@types/", "esbuild", "ws")
# The texts for works whose packages carry none, such as those that are built into Pyodide.
_NOT_IN_PACKAGES = Path(__file__).parent / "licences"
_RULE = "=" * 78

_GET_NODE = f"Install Node.js {OLDEST_NODE} or later from https://nodejs.org and try again."
_CHECK_NETWORK = "Check your network connection and try again."


def report(progress: str) -> None:
    print(f"{progress}...", file=sys.stderr, flush=True)


def node_modules() -> Path:
    """The installed packages of node/package.json, at the versions and hashes of its lock file."""

    def install(folder: Path) -> None:
        _node()
        npm = shutil.which("npm")
        if npm is None:
            raise SiteError(f"npm was not found. {_GET_NODE}")
        report("Downloading Pyodide, PyScript and the build tools with npm")
        shutil.copy(NODE_SCRIPTS / "package.json", folder)
        shutil.copy(NPM_LOCK, folder)
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run(command, "npm could not download the site's packages", _CHECK_NETWORK, cwd=folder)

    return cached("npm", [NPM_LOCK], install) / "node_modules"


def wheel(name: str) -> Path:
    """One of WHEELS, as PyPI publishes it."""

    def download(folder: Path) -> None:
        report("Downloading Babel and micropip with pip")
        command = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"]
        command += ["--only-binary=:all:", f"--python-version={PAGE_PYTHON}", f"--dest={folder}", *WHEELS]
        _run(command, "pip could not download Babel and micropip", _CHECK_NETWORK)

    return next(cached("wheels", WHEELS, download).glob(f"{name}-*.whl"))


def run_node(script: str, /, **job: object) -> str:
    """Runs a script of node/ with `job` as JSON on its standard input, and returns what it prints."""
    request = json.dumps({"nodeModules": node_modules(), **job}, default=str)
    command = [_node(), str(NODE_SCRIPTS / script)]
    return _run(command, f"The build step {script} failed", "Fix that and build again.", stdin=request)


@cache
def _node() -> str:
    node = shutil.which("node")
    if node is None:
        raise SiteError(f"Node.js was not found, and the build needs it. {_GET_NODE}")
    version = _run([node, "--version"], "Node.js does not start", _GET_NODE).strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise SiteError(f"Node.js {version} is too old. {_GET_NODE}")
    return node


def _run(command: list[str], failure: str, advice: str, stdin: str = "", cwd: Path | None = None) -> str:
    result = subprocess.run(
        command, input=stdin, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        raise SiteError(f"{failure} ({_cause(result.stderr)}). {advice}")
    return result.stdout


def _cause(stderr: str) -> str:
    """The line of a tool's complaint that says the most: npm leads with it, the others end with it."""
    lines = [line.strip() for line in stderr.splitlines() if line.strip()] or ["no reason given"]
    return next((line for line in lines if line.startswith("npm error")), lines[-1])[:400]


class Source(NamedTuple):
    text: str
    """It may import a pinned package, or a file of twenty48_web/ by its path there."""
    kind: Literal["script", "emscripten", "es5", "module", "css"]


def bundled(**sources: Source) -> dict[str, str]:
    job = {name: source._asdict() for name, source in sources.items()}
    results: dict[str, str] = json.loads(run_node("bundle.mjs", sources=job, root=PACKAGE))
    return results


def render_notices() -> str:
    """The licences of everything that the site ships, as one text."""
    sections = {"Twenty48": LICENSE.read_bytes()}
    sections |= {path.stem: path.read_bytes() for path in sorted(_NOT_IN_PACKAGES.glob("*.txt"))}
    packages = node_modules()
    for licence in sorted([*packages.glob("*/LICENSE*"), *packages.glob("@*/*/LICENSE*")]):
        package = licence.parent.relative_to(packages).as_posix()
        if not package.startswith(_NOT_SHIPPED):
            sections[package] = licence.read_bytes()
    for project in ("babel", "micropip"):
        for path, text in sorted(unpack(wheel(project)).items()):
            if path.rpartition("/")[2].startswith("LICENSE"):
                sections[path] = text
    texts = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.decode()}" for title, text in sections.items())
    return "\n\n".join([NOTICES.read_text(encoding="utf-8"), *texts])
