"""Builds the site of the last release, out of git's history, and keeps it in the build's cache."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from twenty48_web.build.cache import cached

RELEASE = "57506fb"
_ROOT = Path(__file__).parents[2]
_RUN_CLI = "import sys; from twenty48_console.cli import main; sys.exit(main())"


def released_site() -> Path:
    return cached("released", [RELEASE], _build)


def _build(out: Path) -> None:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=_ROOT)
    with tempfile.TemporaryDirectory() as checkout:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(checkout)
        packages = os.pathsep.join(str(Path(checkout, part)) for part in ("engine", "web", "console"))
        command = [sys.executable, "-c", _RUN_CLI, "build", "--out", str(out)]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": packages}, check=True)


if __name__ == "__main__":
    print(released_site())
