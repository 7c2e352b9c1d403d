"""Finding a bot, and running it in a process of its own, where a crash or a hang harms nothing else."""

import mmap
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

from twenty48.bots.faults import Fault, Frame, Kind, located
from twenty48.bots.runner import Turn, during
from twenty48.rules.position import parse_board, replay
from twenty48_console.arguments import UsageError
from twenty48_console.bench import child
from twenty48_console.bench.child import LOADED, MOVES_FILE, STACK_FILE, Job, Result, send, too_slow
from twenty48_console.files import read_input

EXAMPLES = ("corner", "greedy", "rollouts", "expectimax", "learner")
BUILT_IN = ("random", *EXAMPLES, "coach")

_RANDOM = """\
import random


def choose(cells, legal):
    return random.choice(legal)
"""
_COACH = """\
from twenty48 import Game, hint

hint(Game({rules!r}, {size}).cells, {rules!r})  # This loads the coach, which is no part of a move's time.


def choose(cells, legal):
    return hint(cells, {rules!r})
"""

MOST_SOURCE_BYTES = 100_000_000
_LOAD_MOVES = 30
"""Running the bot's file, with its imports and training, may take as long as so many moves."""
_LEAST_LOAD_SECONDS = 10
_EXIT_SECONDS = 2
_LONGEST_LINE = 10_000
_STACK_LINE = re.compile(r'  File "(.*)", line (\d+) in (.*)')


def built_in_source(name: str, board: str = "classic-4") -> str:
    """A wheel holds the examples in this package, and a checkout at its root."""
    if name not in EXAMPLES:
        rules, size = parse_board(board)
        return _RANDOM if name == "random" else _COACH.format(rules=rules.name, size=size)
    bundled = Path(__file__).parents[1] / "examples"
    examples = bundled if bundled.is_dir() else Path(__file__).parents[3] / "examples"
    return (examples / f"{name}.py").read_text("utf-8")


def find_bot(name: str, board: str) -> tuple[str, str]:
    """The bot's file and its source. A file is read once, so that it can be edited while its games run."""
    path = Path(name)
    is_example = path.stem in EXAMPLES and path == Path("examples", f"{path.stem}.py") and not path.exists()
    if name in BUILT_IN or is_example:
        return f"<{path.stem}>", built_in_source(path.stem, board)
    if name.isalpha() and not path.exists():
        raise UsageError(f"There is no file {name}. The built-in bots are: {', '.join(BUILT_IN)}.")
    try:
        return os.path.abspath(name), decode_source(read_input(name, MOST_SOURCE_BYTES))
    except (SyntaxError, UnicodeError):
        raise UsageError(f"Cannot read {name}: Python needs it saved as UTF-8.") from None


class Worker:
    """A `child` process for one bot. Another thread hands `echo` each line that the bot prints."""

    def __init__(self, job: Job, echo: Callable[[str], object]) -> None:
        self._job = job
        self._seed = 0
        self._answers: SimpleQueue[Turn | Result | Fault | None] = SimpleQueue()
        self._folder = TemporaryDirectory(prefix="twenty48-", ignore_cleanup_errors=True)
        with open(Path(self._folder.name, MOVES_FILE), "w+b") as file:
            file.truncate(len(LOADED) + job.most_moves + 1)
            self._moves = mmap.mmap(file.fileno(), 0)
        self._process = subprocess.Popen(
            # With -P, a file in the working folder cannot stand in for one of Python's own modules.
            [sys.executable, "-Puc", f"from {child.__name__} import serve; serve({self._folder.name!r})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Without the first, the order of a set of letters would differ from one worker to the next.
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"},
            # Ctrl+C reaches the command alone, and one signal reaches every process that the bot starts.
            start_new_session=True,
        )
        Thread(target=self._read_answers, args=[self._process.stdout], daemon=True).start()
        self._printing = Thread(target=self._read_output, args=[self._process.stderr, echo], daemon=True)
        self._printing.start()
        self._ask(job)

    def begin(self, seed: int) -> None:
        self._seed = seed
        self._moves[: self._written()] = bytes(self._written())
        self.proceed()

    def proceed(self) -> None:
        """Start the clock, and let a watched bot make its next move."""
        self._seen, self._seen_at = self._written(), time.monotonic()
        self._ask(self._seed)

    def answer(self, seconds: float) -> Turn | Result | Fault | None:
        """None if the bot is still thinking after so many seconds, and within its time."""
        with suppress(Empty):
            return self._answers.get(timeout=seconds) or self._crash()
        written, now = self._written(), time.monotonic()
        if written != self._seen:
            self._seen, self._seen_at = written, now
        limit = self._job.move_seconds
        if not written:
            limit = max(_LOAD_MOVES * limit, _LEAST_LOAD_SECONDS)
        if now - self._seen_at <= limit:
            return None
        self._process.terminate()
        return self._placed(too_slow(limit), written)

    def dismiss(self) -> None:
        """Let an idle worker end as a script does, so that the bot's files are closed."""
        self._ask(None)
        self._wait()

    def close(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._printing.join(_EXIT_SECONDS)
        # A request that a dead worker never read would be sent again, with a complaint, as Python exits.
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        self._moves.close()
        self._folder.cleanup()

    def _crash(self) -> Fault:
        """The fault of a bot whose process has ended by itself."""
        fault = self._placed(Fault(Kind.ERROR), self._written())
        return fault._replace(message=f"Its process ended with status {self._process.returncode}.")

    def _placed(self, fault: Fault, written: int) -> Fault:
        """With the board from the moves file, and the calls from the stack that the dying process wrote."""
        self._wait()
        stack, job = Path(self._folder.name, STACK_FILE), self._job
        dump = stack.read_text(errors="replace") if stack.exists() else ""
        dump = dump.replace(job.file.encode("ascii", "backslashreplace").decode(), job.file)
        lines = dict(enumerate(job.source.split("\n"), start=1))
        calls = [
            Frame(file, int(line), function, lines.get(int(line), "") if file == job.file else "")
            for file, line, function in reversed(_STACK_LINE.findall(dump))
        ]
        fault, setup = located(fault, calls, job.file), job.setup(self._seed)
        return during(fault, setup, replay(setup, self._moves[1:written].decode())) if written else fault

    def _written(self) -> int:
        return self._moves.find(b"\0", 0)

    def _wait(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)

    def _ask(self, request: Job | int | None) -> None:
        assert self._process.stdin
        with suppress(OSError):  # `_read_answers` reports a process that has ended.
            send(self._process.stdin, request)

    def _read_answers(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(pipe))
        self._answers.put(None)

    def _read_output(self, pipe: IO[bytes], echo: Callable[[str], object]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_LINE):
                echo(line.decode(errors="replace"))
