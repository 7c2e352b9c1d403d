"""Builds the site of the last release, out of git's history."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

RELEASE = "7e72a65"
_ROOT = Path(__file__).parents[2]
_RUN_CLI = "import sys; from twenty48_console.cli import main; sys.exit(main())"


def build_released_site(out: Path) -> None:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=_ROOT)
    with tempfile.TemporaryDirectory() as checkout:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(checkout)
        packages = os.pathsep.join(str(Path(checkout, part)) for part in ("engine", "web", "console"))
        command = [sys.executable, "-c", _RUN_CLI, "build", "--out", str(out)]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": packages}, check=True)
