"""Where the terminal game keeps its data, and the session on the saves there."""

import os
import time
from collections.abc import Callable

from twenty48.app.saves.entries import Trouble
from twenty48.app.session import Host, Session
from twenty48.app.text import _
from twenty48.app.wording import TROUBLES
from twenty48_console.output import warn
from twenty48_console.store import FileStore


def data_folder() -> str:
    if chosen := os.environ.get("TWENTY48_HOME"):
        return os.path.expanduser(chosen)
    from platformdirs import user_data_dir  # A fifth of the start-up time, so only when needed.

    return user_data_dir("twenty48", appauthor=False)


def saves_folder() -> str:
    return os.path.join(data_folder(), "saves")


def warn_of(trouble: Trouble) -> None:
    warn(_(TROUBLES[trouble]))


def open_session(report: Callable[[Trouble], None] = warn_of) -> Session:
    return Session(Host(FileStore(saves_folder()), time.time, _random_bits, report))


def _random_bits() -> int:
    return int.from_bytes(os.urandom(8))
