"""The terminal game's saves: their folder, the store in it, and the lock that guards it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from platformdirs import user_data_dir

from twenty48.i18n.text import _
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.play.wording import TROUBLES
from twenty48.storage.entries import Trouble
from twenty48.storage.store import Store, StoreError
from twenty48_console.files import cannot_read, remove_old_drafts, sync_folder, write_atomically
from twenty48_console.text import warn

_SUFFIX = ".json"
_LOCK_SECONDS = 3.0


def data_folder() -> str:
    return os.path.expanduser(os.environ.get("TWENTY48_HOME") or user_data_dir("twenty48", appauthor=False))


def open_store() -> "FileStore":
    folder = os.path.join(data_folder(), "saves")
    remove_old_drafts(folder)
    return FileStore(folder)


def warn_of(trouble: Trouble) -> None:
    warn(_(TROUBLES[trouble]))


def open_session(
    store: Store, report: Callable[[Trouble], None] = warn_of, seed: int | None = None
) -> Session:
    """Hold a `SavesLock` around this and around each use, since opening a session may write too."""
    return Session(Host(store, time.time, partial(Random(seed).getrandbits, 64), report))


class SavesLock:
    """Processes on one data folder take turns. One that cannot have the lock goes on without it."""

    def __init__(self, timeout: float = _LOCK_SECONDS) -> None:
        from filelock import FileLock  # This import takes longer than all the rest of the game's start.

        self._lock = FileLock(os.path.join(data_folder(), "lock"))
        self._timeout = timeout
        self._was_refused = False

    def __enter__(self) -> None:
        # The holder may have been suspended with Ctrl+Z, so it is waited for only once.
        with suppress(OSError):
            self._lock.acquire(0 if self._was_refused else self._timeout, poll_interval=0.001)
        self._was_refused = not self._lock.is_locked

    def __exit__(self, *_error: object) -> None:
        self._lock.release()


class FileStore:
    """One JSON file for each key, as the browser has one storage item."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._unreadable: set[str] = set()

    def get(self, key: str) -> str | None:
        self._unreadable.discard(key)
        try:
            # Bytes that are not text are damage, which the session notices and sets aside.
            with open(self._path(key), encoding="utf-8-sig", errors="replace") as file:
                return file.read()
        except FileNotFoundError:
            return None
        except OSError as error:
            self._unreadable.add(key)
            raise StoreError from error

    def set(self, key: str, text: str) -> None:
        if key in self._unreadable:
            raise StoreError(f"{key} could not be read, and may hold more than what would replace it")
        try:
            os.makedirs(self.folder, exist_ok=True)
            write_atomically(self._path(key), text.encode())
        except OSError as error:
            raise StoreError from error

    def delete(self, key: str) -> None:
        self.flush()  # What replaces the entry must be on the disk first.
        try:
            os.remove(self._path(key))
        except FileNotFoundError:
            pass
        except OSError as error:
            raise StoreError from error

    def keys(self) -> list[str]:
        try:
            names = os.listdir(self.folder)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise StoreError from error
        return [name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX)]

    def check_readable(self) -> None:
        """Play goes on without an entry that cannot be read, but a backup or a report must not."""
        try:
            for key in self.keys():
                self.get(key)
        except StoreError as error:
            cause = error.__cause__
            assert isinstance(cause, OSError)
            raise cannot_read(cause.filename or self.folder, cause) from None

    def flush(self) -> None:
        sync_folder(self.folder)

    def _path(self, key: str) -> str:
        return os.path.join(self.folder, key + _SUFFIX)
