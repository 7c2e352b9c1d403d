"""Where the site's sources are, in a checkout and in an installed wheel alike."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
STATIC = PACKAGE / "static"

# Some sources stand at the project's root. A wheel has no root, so it carries them inside the package.
_BUNDLED = PACKAGE / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent.parent

SERVICE_WORKER = _ROOT / "sw.js"
MANIFEST = _ROOT / "manifest.webmanifest"
NOTICES = _ROOT / "NOTICES.md"
LICENSE = _ROOT / "LICENSE"
