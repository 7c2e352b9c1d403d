"""Reading a file within a limit, and writing one whole or not at all."""

import errno
import os
import sys
import time
from contextlib import suppress

from twenty48.errors import Twenty48Error
from twenty48.pasted import check_size
from twenty48_console.arguments import STANDARD_STREAM

_STANDARD_INPUT = 0
_DRAFT_MARK = ".twenty48."
_DRAFT_SECONDS = 600


def read_input(path: str, most_bytes: int) -> bytes:
    """A file that the user named, or standard input for `-`."""
    is_stream = path == STANDARD_STREAM
    try:
        with open(_STANDARD_INPUT if is_stream else path, "rb", closefd=not is_stream) as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    check_size(len(data), most_bytes)
    return data


def cannot_read(path: str, error: OSError) -> Twenty48Error:
    # Translators: {reason} is the system's own message, such as "Permission denied".
    return Twenty48Error("Cannot read {file}: {reason}", file=path, reason=error.strerror)


def write_output(path: str, data: bytes) -> None:
    """A file that the user named, or standard output for `-`."""
    try:
        if path == STANDARD_STREAM:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif _may_be_replaced(path):
            folder, name = os.path.split(os.path.realpath(path))
            remove_old_drafts(folder, name + _DRAFT_MARK)
            write_atomically(os.path.join(folder, name), data)
            sync_folder(folder)
        else:
            with open(path, "wb") as file:
                file.write(data)
    except BrokenPipeError:
        raise
    except OSError as error:
        # Translators: {reason} is the system's own message, such as "Permission denied".
        raise Twenty48Error("Cannot write {file}: {reason}", file=path, reason=error.strerror) from None


def write_atomically(path: str, data: bytes) -> None:
    """Write a draft, flush it and rename it, so that a kill or a power cut leaves the old file or the new."""
    draft = f"{path}{_DRAFT_MARK}{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(path).st_mode)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.remove(draft)
        raise


def remove_old_drafts(folder: str, prefix: str = "") -> None:
    """A kill can leave a draft behind. A fresh one may belong to another process."""
    with suppress(OSError):
        for entry in os.scandir(folder):
            is_draft = entry.name.startswith(prefix) and entry.name.endswith(".tmp")
            if is_draft and time.time() - entry.stat().st_mtime > _DRAFT_SECONDS:
                os.remove(entry)


def sync_folder(folder: str) -> None:
    """Make the renames so far outlast a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems have no such thing.
            raise


def _may_be_replaced(path: str) -> bool:
    """A rename would put a file in place of a pipe or a device, and get around a read-only mode."""
    if not os.path.basename(path):  # `backups/` means a folder, even a missing one.
        return False
    return not os.path.exists(path) or (os.path.isfile(path) and os.access(path, os.W_OK))
