"""The terminal game's saves: one JSON file for each key, as the browser has one storage item."""

import os

from twenty48.storage.store import StoreError
from twenty48_console.files import cannot_read, flush_to_disk, write_atomically

_SUFFIX = ".json"
_WRITTEN_BY_MOVES = ("game.", "bests.", "days.", "ladder.", "stars.", "attempts.")
"""A move must not wait for the disk, so these reach it at `flush`."""


class FileStore:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._unreadable: set[str] = set()
        self._unflushed: set[str] = set()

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
        path, may_wait = self._path(key), key.startswith(_WRITTEN_BY_MOVES)
        try:
            os.makedirs(self._folder, exist_ok=True)
            write_atomically(path, text.encode(), is_durable=not may_wait)
        except OSError as error:
            raise StoreError from error
        self._unflushed.add(self._folder)
        if may_wait:
            self._unflushed.add(path)

    def delete(self, key: str) -> None:
        try:
            os.remove(self._path(key))
        except FileNotFoundError:
            pass
        except OSError as error:
            raise StoreError from error

    def keys(self) -> list[str]:
        try:
            names = os.listdir(self._folder)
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
            raise cannot_read(cause.filename or self._folder, cause) from None

    def flush(self) -> None:
        """Make all that was written outlast a power cut."""
        # The folder comes last, so that its names lead to content that is there.
        for path in sorted(self._unflushed, reverse=True):
            flush_to_disk(path)
        self._unflushed.clear()

    def _path(self, key: str) -> str:
        return os.path.join(self._folder, key + _SUFFIX)
