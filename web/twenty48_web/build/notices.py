"""Gathers the licences of everything that the site ships into one text."""

from pathlib import Path

from twenty48_web.build.files import LICENSE, NOTICES, unpack
from twenty48_web.build.tools import node_modules, wheel

_NOT_SHIPPED = ("@esbuild/", "@resvg/", "@types/", "esbuild", "ws")
# The texts for works whose packages carry none, such as those that are built into Pyodide.
_NOT_IN_PACKAGES = Path(__file__).parent / "licences"
_RULE = "=" * 78


def render_notices() -> str:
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
