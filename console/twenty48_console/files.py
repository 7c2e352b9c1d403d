"""Reading a file within a limit, and writing one whole or not at all.

Paths are strings throughout the game's start-up path, which cannot spare the import of pathlib.
"""

import os
import sys
from contextlib import suppress

from twenty48.app.documents import check_size
from twenty48.errors import Twenty48Error
from twenty48_console.arguments import STANDARD_STREAM


def read_input(path: str, most_bytes: int) -> bytes:
    """A file that the user named, or standard input for `-`."""
    try:
        with open(0 if path == STANDARD_STREAM else path, "rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Twenty48Error("Cannot read {file}: {reason}", file=path, reason=error.strerror) from None
    check_size(len(data), most_bytes)
    return data


def write_output(path: str, data: bytes) -> None:
    """A file that the user named, or standard output for `-`."""
    try:
        if path == STANDARD_STREAM:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif os.path.exists(path) and not os.path.isfile(path):
            # A pipe or a device is written to, never replaced.
            with open(path, "wb") as file:
                file.write(data)
        else:
            write_atomically(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Twenty48Error("Cannot write {file}: {reason}", file=path, reason=error.strerror) from None


def write_atomically(path: str, data: bytes) -> None:
    """Readers, and whoever comes after a crash, find the old content or the new."""
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(path).st_mode)
            file.write(data)
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.remove(draft)
        raise
