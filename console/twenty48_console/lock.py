"""Processes on one data folder take turns, so that none writes over what another has just saved."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_PATIENCE_SECONDS = 3.0
_RETRY_SECONDS = 0.001


class FolderLock:
    """The system frees it when its process dies. A process that cannot have it goes on without."""

    def __init__(self, folder: str, patience: float = _PATIENCE_SECONDS) -> None:
        self._folder = folder
        self._patience = patience
        self._is_stuck = False
        """The holder may have been suspended with Ctrl+Z, and is waited for only once."""

    @contextmanager
    def turn(self) -> Iterator[None]:
        with ExitStack() as held:
            # A blocked folder is the store's to report, and some file systems have no locks.
            with suppress(OSError):
                os.makedirs(self._folder, exist_ok=True)
                descriptor = os.open(os.path.join(self._folder, "lock"), os.O_RDWR | os.O_CREAT, 0o666)
                held.callback(os.close, descriptor)
                self._is_stuck = not self._wait_for(descriptor)
                if not self._is_stuck:
                    held.callback(_unlock, descriptor)
            yield

    def _wait_for(self, descriptor: int) -> bool:
        deadline = time.monotonic() + (0 if self._is_stuck else self._patience)
        while True:
            with suppress(BlockingIOError, PermissionError):  # "Taken", on POSIX and on Windows.
                _lock(descriptor)
                return True
            if time.monotonic() >= deadline:
                return False
            time.sleep(_RETRY_SECONDS)


if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)
