"""The bot lab's three files: its script, its screen's Python, and the library that bots run on."""

import inspect
import json
from typing import NamedTuple

import twenty48
from twenty48_web.build.assets import Assets
from twenty48_web.build.bytecode import compiled, whole_stdlib
from twenty48_web.build.files import PACKAGE, Files, pack, unpack
from twenty48_web.build.tools import Source, bundled

_FOLDER = PACKAGE / "features" / "lab"
_LAZY = ("twenty48/bots/", "twenty48/lab/", "twenty48_web/features/lab/")
_ALWAYS_LOADED = ("twenty48/lab/__init__.", "twenty48/lab/saved.")
"""Links and backups need these."""

# The rest of the library stays whole, since its modules import one another at the moment of use.
_OF_NO_USE_TO_A_BOT = (
    "_pyrepl", "doctest", "email", "ftplib", "html", "http", "imaplib", "mailbox", "multiprocessing", "pdb",
    "pydoc", "smtplib", "unittest", "wsgiref", "xml",
)  # fmt: skip


class LabFiles(NamedTuple):
    urls: dict[str, str]
    frame_script: str
    """The sandbox's frame inherits the page's policy, which so has to allow this script."""


def is_lazy(path: str) -> bool:
    """Whether a file of the page's Python is left out of the game's archive, and comes with the lab."""
    return path.startswith(_LAZY) and not path.startswith(_ALWAYS_LOADED)


def add_lab(assets: Assets, sources: Files, game: Files) -> LabFiles:
    """`sources` are the lab's. `game` is the bytecode with which the page starts."""
    code = compiled("the lab", sources)
    engine = {path: data for path, data in (game | code).items() if path.startswith("twenty48/")}
    stdlib = unpack(whole_stdlib())
    library = {path: data for path, data in stdlib.items() if not path.startswith(_OF_NO_USE_TO_A_BOT)}
    parts = bundled(
        frameScript=Source('import "features/lab/js/frame.js"', "script"),
        workerScript=Source('import "features/lab/js/worker.js"', "script"),
        css=Source((_FOLDER / "js" / "style.css").read_text(encoding="utf-8"), "css"),
    )
    main = bundled(main=Source('export * from "features/lab/js/main.js"', "module"))["main"]
    script = f"const __PARTS__ = {json.dumps({**parts, 'names': _completions()})};\n{main}"
    urls = {
        "script": assets.add("lab.js", script.encode()),
        "screen": assets.add("lab-screen.zip", pack(code)),
        "library": assets.add("lab-library.zip", pack(library | engine)),
    }
    return LabFiles(urls, parts["frameScript"])


def _completions() -> list[tuple[str, str]]:
    """Each public name, with its parameters if it is a function."""
    values = {name: getattr(twenty48, name) for name in twenty48.__all__}
    return [
        (name, f"({', '.join(inspect.signature(value).parameters)})" if inspect.isfunction(value) else "")
        for name, value in values.items()
    ]
