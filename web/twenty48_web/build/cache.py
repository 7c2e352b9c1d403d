"""Keeps the results of slow build steps in the user's cache folder, keyed by their inputs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

KEPT_PER_STEP = 32


def cache_root() -> Path:
    return Path(os.environ.get("TWENTY48_CACHE") or platformdirs.user_cache_path("twenty48")).resolve()


def fingerprint(*inputs: str | bytes | Path) -> str:
    """A short hash of some values. A path stands for the contents of its file."""
    digest = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        digest.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return digest.hexdigest()[:12]


def cached(step: str, inputs: Iterable[str | bytes | Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs. Its name is their fingerprint."""
    folder = cache_root() / step / fingerprint(*inputs)
    if folder.is_dir():
        folder.touch()
        return folder

    # The folder appears by one rename, so an interrupted or simultaneous build never sees half of it.
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _drop_least_used(folder.parent)
    return folder


def _drop_least_used(step_folder: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is tidying the same folder.
        newest_first = sorted(step_folder.iterdir(), key=lambda entry: entry.stat().st_mtime, reverse=True)
        for stale in newest_first[KEPT_PER_STEP:]:
            shutil.rmtree(stale, ignore_errors=True)
