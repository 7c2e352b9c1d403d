"""Where the site's sources are, how sets of files are packed, and the error that a build raises."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from twenty48.errors import Twenty48Error


class SiteError(Twenty48Error):
    """Its message is one line that names the cause and says what to do."""


PACKAGE = Path(__file__).resolve().parent.parent
STATIC = PACKAGE / "static"

# Some sources stand at the project's root. A wheel has no root, so it carries them inside the package.
_BUNDLED = PACKAGE / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent.parent

SERVICE_WORKER = _ROOT / "sw.js"
MANIFEST = _ROOT / "manifest.webmanifest"
NOTICES = _ROOT / "NOTICES.md"
LICENSE = _ROOT / "LICENSE"


Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def pack(files: Mapping[str, bytes], *, compress: bool = True) -> bytes:
    buffer = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default depends on the operating system.
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()


def unpack(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
