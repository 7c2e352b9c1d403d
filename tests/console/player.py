"""Someone with a home and a working folder of their own, who runs the installed command."""

import os
import signal
import subprocess
import sysconfig
import time
from functools import partial
from itertools import chain
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING, Any

from tests.vectors import Vector
from twenty48.daily.calendar import FIRST_DAY
from twenty48.play.events import Command
from twenty48.play.game import Game
from twenty48.play.modes import Slot
from twenty48.play.profile import Host, Profile
from twenty48.play.session import Session
from twenty48.rules.position import Position, replay
from twenty48.storage.store import MemoryStore
from twenty48_console.saves import FileStore

if TYPE_CHECKING:
    from tests.console.pseudo_terminal import Terminal

SCRIPTS = Path(sysconfig.get_path("scripts"))
PAST_DAY = FIRST_DAY.isoformat()
_PERSONAL = ("LANG", "LC_", "NO_COLOR", "LINES", "COLUMNS", "PYTHONPATH", "PYTHONUNBUFFERED", "TWENTY48_")


class Player:
    def __init__(self, root: Path, scripts: Path = SCRIPTS) -> None:
        self.command = str(scripts / "twenty48")
        self.home = root / "home"
        self.saves = self.home / "saves"
        self.folder = root / "work"
        self.folder.mkdir(parents=True)
        self.environment = {name: text for name, text in os.environ.items() if not name.startswith(_PERSONAL)}
        self.environment |= {"TWENTY48_HOME": str(self.home), "TERM": "xterm-256color"}
        self.environment |= {"LANG": "en_US.UTF-8", "PYTHONIOENCODING": "utf-8"}
        self._terminals: list[Terminal] = []

    def run(
        self, *arguments: str, stdin: bytes = b"", **variables: str
    ) -> subprocess.CompletedProcess[bytes]:
        command, environment = [self.command, *arguments], self.environment | variables
        return subprocess.run(command, input=stdin, capture_output=True, env=environment, cwd=self.folder)

    def output(self, *arguments: str, stdin: bytes = b"", **variables: str) -> str:
        """What a command prints when it succeeds without a complaint."""
        done = self.run(*arguments, stdin=stdin, **variables)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    def refusal(self, *arguments: str, stdin: bytes = b"", **variables: str) -> str:
        """The one line with which a command refuses bad input."""
        done = self.run(*arguments, stdin=stdin, **variables)
        assert (done.returncode, done.stdout) == (2, b""), done.stderr
        [line] = done.stderr.decode().splitlines()
        return line

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [self.command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self.environment,
            cwd=self.folder,
            text=True,
            # Under nohup the tests ignore a hang-up, and the command would inherit that.
            preexec_fn=(lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) if os.name == "posix" else None,
        )

    def play(self, *options: str, **conditions: Any) -> "Terminal":
        return self.in_terminal("play", *options, **conditions)

    def in_terminal(
        self,
        *arguments: str,
        window: tuple[int, int] = (80, 24),
        is_controlling: bool = True,
        **variables: str,
    ) -> "Terminal":
        # Imported here, so that only these tests are skipped where there are no pseudo-terminals.
        from tests.console.pseudo_terminal import Terminal

        command, environment = [self.command, *arguments], self.environment | variables
        terminal = Terminal(command, environment, self.folder, window, is_controlling=is_controlling)
        self._terminals.append(terminal)
        terminal.wait_until(lambda: terminal.text.strip())
        return terminal

    def has_played(self, slot: Slot, game: Vector, moves: int | None = None) -> None:
        """Leave a known game in the saves, far sooner than typing it would."""
        # A board's new game draws its seed first, and then the ids of what it saves.
        draws = chain([game.setup.seed], iter(partial(getrandbits, 64), None))
        # The moves are made in memory, since each write to a file waits for the disk.
        files = FileStore(str(self.saves))
        memory = MemoryStore({key: files.get(key) for key in files.keys()})  # noqa: SIM118
        session = Session(Host(memory, time.time, draws.__next__, print))
        play = session.open(slot)
        assert play.game.setup == game.setup
        for move in game.moves[:moves]:
            play.handle(Command(move))
        for key, text in memory.texts.items():
            files.set(key, text)

    def game_in_hand(self, slot: Slot) -> Game:
        game = Profile(FileStore(str(self.saves)), float, print).games.load(slot)
        assert game is not None
        return game

    def close_terminals(self) -> None:
        for terminal in self._terminals:
            terminal.close()


def setup_options(game: Vector) -> list[str]:
    rules, size, seed = game.setup
    return ["--rules", rules.name, "--size", str(size), "--seed", str(seed)]


def after(game: Vector, moves: int) -> Position:
    return replay(game.setup, game.moves[:moves])
