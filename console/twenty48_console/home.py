"""Where the terminal game keeps its data, and the session on the saves there."""

import os
import sys
import time
from collections.abc import Callable

from twenty48.i18n.text import _
from twenty48.play.host import Host
from twenty48.play.session import Session
from twenty48.play.wording import TROUBLES
from twenty48.storage.entries import Trouble
from twenty48_console.drafts import sweep_folder
from twenty48_console.output import warn
from twenty48_console.store import FileStore


def data_folder() -> str:
    return os.path.expanduser(os.environ.get("TWENTY48_HOME") or os.path.join(_platform_folder(), "twenty48"))


def saves_folder() -> str:
    return os.path.join(data_folder(), "saves")


def cache_folder() -> str:
    return os.path.join(data_folder(), "cache")


def warn_of(trouble: Trouble) -> None:
    warn(_(TROUBLES[trouble]))


def open_store() -> FileStore:
    for folder in (saves_folder(), cache_folder()):
        sweep_folder(folder)
    return FileStore(saves_folder())


def open_session(store: FileStore, report: Callable[[Trouble], None] = warn_of) -> Session:
    return Session(Host(store, time.time, _random_bits, report))


def _platform_folder() -> str:
    """Where platformdirs points, as a test checks. Importing it would add a fifth to the game's start."""
    if sys.platform == "win32":
        return os.environ.get("LOCALAPPDATA") or r"~\AppData\Local"
    usual = "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    chosen = os.environ.get("XDG_DATA_HOME", "")
    return chosen if os.path.isabs(chosen) else usual


def _random_bits() -> int:
    return int.from_bytes(os.urandom(8))
