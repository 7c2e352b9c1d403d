#!/usr/bin/env python3
"""Sets up whatever is missing, then runs Twenty48.

    python3 run.py                 build the site and serve it
    python3 run.py test            run the tests; further arguments go to pytest
    python3 run.py test --quick    only the tests that need no browser, terminal, site build or training
    python3 run.py ARGS...         run `twenty48 ARGS...`; try --help

This file uses only the standard library, and keeps to syntax that an old Python can parse, so that it can
say that the Python is too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
IS_WINDOWS = os.name == "nt"

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if IS_WINDOWS else "bin/python"))
TWENTY48 = str(VENV / ("Scripts/twenty48.exe" if IS_WINDOWS else "bin/twenty48"))

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SLOW_TESTS = ("tests/browser", "tests/site", "tests/console", "tests/coach/test_training.py")


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info[:2] < OLDEST_PYTHON:
        stop("Twenty48 needs Python 3.11 or later. Get it from https://www.python.org/downloads/.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    install()
    hand_over([TWENTY48, *(arguments or ["serve"])])


def test(options: list[str]) -> NoReturn:
    install("test")
    if "--quick" in options:
        options = [option for option in options if option != "--quick"]
        options += [f"--ignore={path}" for path in SLOW_TESTS]
    else:
        install_chromium()
    os.chdir(ROOT)
    hand_over([PYTHON, "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *options])


def install(extra: str = "") -> None:
    """Installs the project into .venv, unless that was done for this very pyproject.toml and folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    receipt = VENV / f"installed-{extra or 'game'}"
    if os.path.exists(PYTHON) and receipt.exists() and receipt.read_text() == wanted:
        return

    if not (os.path.exists(PYTHON) and succeeds([PYTHON, "-m", "pip", "--version"], quietly=True)):
        say("Creating a Python environment in .venv...")
        if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            stop("Could not create .venv. On Debian or Ubuntu, install python3-venv and try again.")
    say("Installing Twenty48 and its packages...")
    project = f"{ROOT}[{extra}]" if extra else str(ROOT)
    if not succeeds([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project]):
        stop("pip could not install the packages. Check your network connection and try again.")
    receipt.write_text(wanted)


def find_chromium() -> str | None:
    """The browser that the tests drive. None stands for Playwright's own."""
    return os.environ.get("TWENTY48_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_chromium() -> None:
    if find_chromium():
        return
    say("No Chromium is on PATH. Getting Playwright's...")
    as_root = sys.platform == "linux" and os.geteuid() == 0
    can_use_apt = as_root and shutil.which("apt-get") is not None
    command = [PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]
    if succeeds([*command, "--with-deps"] if can_use_apt else command):
        return
    if can_use_apt:
        say("That failed. Installing the system's Chromium...")
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds(["apt-get", "update", "-qq"])
        succeeds(["apt-get", "install", "-qq", "--no-install-recommends", "chromium", "fonts-noto-core"])
    if not find_chromium():
        stop("Could not get a browser. Install Chromium or Chrome, or set TWENTY48_CHROMIUM to its path.")


def succeeds(command: list[str], quietly: bool = False) -> bool:
    """Standard input and output are left alone: they belong to the command that runs afterwards."""
    output = subprocess.DEVNULL if quietly else sys.stderr.fileno()
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0


def hand_over(command: list[str]) -> NoReturn:
    if IS_WINDOWS:  # There, exec would give the prompt back while the command still runs.
        # Ctrl+C reaches the command too. It is left to stop in its own time, since it may be saving.
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def stop(message: str) -> NoReturn:
    say(message)
    sys.exit(1)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
