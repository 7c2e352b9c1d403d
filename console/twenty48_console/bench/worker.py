"""A process that plays one bot's games, so that a bot which crashes or hangs cannot take the command along.

The two ends send each other pickles. The command sends a `Job`, then a seed for each game, and None when it
has no more. The worker answers each seed with a `Result` or a `UsageError`.
"""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import islice
from queue import SimpleQueue
from threading import Thread
from typing import IO, NamedTuple

from twenty48.bots.bundled import BUILT_IN
from twenty48.bots.faults import BotError
from twenty48.bots.runner import Bot, Output, play
from twenty48.rules.position import Setup, is_over, parse_board
from twenty48_console.arguments import UsageError

_EXIT_SECONDS = 2
"""How long a bot may take to close its files when the games are over."""


class Job(NamedTuple):
    name: str
    """A built-in bot's name, or a file's as the user gave it."""
    source: str
    board: str
    most_moves: int


class Result(NamedTuple):
    seed: int
    moves: str
    score: int
    biggest_tile: int
    seconds: float
    """The time spent in the bot's function."""
    is_cut_off: bool


class Worker:
    """The command's end."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._has_job = False
        self._process = subprocess.Popen(
            # With -P, a file in the working folder cannot stand in for one of Python's own modules.
            [sys.executable, "-P", "-u", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Otherwise the order of a set of letters would differ from one worker to the next.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            # Ctrl+C reaches the command alone, which then stops its workers.
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def play(self, seed: int) -> Result:
        try:
            if not self._has_job:
                _send(self._requests, self._job)
                self._has_job = True
            _send(self._requests, seed)
            answer: Result | UsageError = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            name, status = self._job.name, self._process.wait()
            raise UsageError(f"{name} ended its process, with status {status}, at seed {seed}.") from None
        if isinstance(answer, UsageError):
            raise answer
        return answer

    def dismiss(self) -> None:
        """Let an idle worker end as a script does."""
        with suppress(OSError, subprocess.TimeoutExpired):
            _send(self._requests, None)
            self._process.wait(_EXIT_SECONDS)

    def kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):  # The bot may have started processes of its own.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        # A request that a dead worker never read would be sent again, with a complaint, as Python exits.
        with suppress(OSError):
            self._requests.close()


def serve() -> None:
    """The worker's end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions to keep Ctrl+C away.
    requests, answers = _take_standard_streams()
    name, source, board, most_moves = pickle.load(requests)
    bot, output = Bot(source, os.path.abspath(name)), Output(echo=sys.stderr.write)
    if name not in BUILT_IN:  # Like a script, a bot can import the modules that lie beside it.
        sys.path.insert(0, os.path.dirname(bot.file))
    seeds: SimpleQueue[int | None] = SimpleQueue()
    Thread(target=_listen, args=(requests, seeds), daemon=True).start()
    while (seed := seeds.get()) is not None:
        answer: Result | UsageError
        try:
            answer = _play(bot, Setup(*parse_board(board), seed), most_moves, output)
        except BotError as error:
            answer = UsageError(f"{name}: {error.fault.summary()}")
        _send(answers, answer)


def _play(bot: Bot, setup: Setup, most_moves: int, output: Output) -> Result:
    turns = list(islice(play(bot.load(output), setup, output, bot.file), most_moves))
    (cells, score, _count), moves = turns[-1].position, "".join(turn.move for turn in turns)
    seconds = sum(turn.seconds for turn in turns)
    return Result(setup.seed, moves, score, max(cells), seconds, not is_over(setup, cells))


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes become ours alone. The bot reads nothing, and what it prints goes to standard error."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def _listen(requests: IO[bytes], seeds: SimpleQueue[int | None]) -> None:
    """This runs beside the bot, so that even one in an endless loop stops if the command is killed."""
    try:
        while (seed := pickle.load(requests)) is not None:
            seeds.put(seed)
    except EOFError:
        os._exit(1)
    seeds.put(None)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
