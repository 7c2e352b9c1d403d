"""A file is written as a draft under another name, and then renamed. A kill can leave the draft behind."""

import os
import sys
from contextlib import suppress

_MARK = ".twenty48."
_SUFFIX = ".tmp"


def draft_path(path: str) -> str:
    return f"{path}{_MARK}{os.getpid()}{_SUFFIX}"


def sweep_folder(folder: str, prefix: str = "") -> None:
    """Remove the drafts whose writers have died. Without a prefix, the folder must be one of our own."""
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.startswith(prefix) and name.endswith(_SUFFIX):
                writer = name.removesuffix(_SUFFIX).rpartition(".")[2]
                if writer.isdecimal() and not _is_running(int(writer)):
                    with suppress(OSError):
                        os.remove(os.path.join(folder, name))


def sweep_beside(path: str) -> None:
    """The same for one file's drafts, in a folder of the user's."""
    folder, name = os.path.split(path)
    sweep_folder(folder, name + _MARK)


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        return False  # There `kill` cannot ask, but a draft that is still open cannot be removed.
    try:
        os.kill(process, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:  # It is another user's.
        pass
    return True
