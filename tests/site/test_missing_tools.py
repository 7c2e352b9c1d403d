"""The build on a machine that lacks something."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in tools are shell scripts")

RUN_CLI = "import sys; from twenty48_console.cli import main; sys.exit(main())"


@pytest.mark.parametrize(
    ("tools", "advice"),
    [
        ({}, "Node.js was not found"),
        ({"node": "echo v18.19.0"}, "Node.js v18.19.0 is too old"),
        ({"node": "echo v22.0.0"}, "npm was not found"),
        (
            {"node": "echo v22.0.0", "npm": "echo 'npm error code ENOTFOUND' >&2; exit 1"},
            "(npm error code ENOTFOUND). Check your network connection",
        ),
    ],
)
def test_the_build_says_what_to_do(tools: dict[str, str], advice: str, tmp_path: Path) -> None:
    for name, script in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    result = subprocess.run(
        [sys.executable, "-c", RUN_CLI, "build", "--out", tmp_path / "site"],
        env=os.environ | {"PATH": str(tmp_path), "TWENTY48_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )
    assert result.returncode != 0
    assert advice in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "site").exists()
