"""The process in which a bot plays. `Worker` starts it, and is the other end of its pipes.

It is sent pickles: a `Job`, a seed for each game, and None when there are no more. It answers each seed with
a `Result` or a `Fault`. It notes each move in a shared file, which shows how far a stuck bot got.
"""

import faulthandler
import mmap
import os
import pickle
import shutil
import signal
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, NamedTuple

from twenty48.bots.faults import BotError, Fault, Kind
from twenty48.bots.runner import MODULE_NAME, MOST_OUTPUT_BYTES, Bot, Output, Turn, during, play
from twenty48.rules.position import Setup, is_over, parse_board, start
from twenty48.rules.recording import MOST_MOVES

MOVES_FILE, STACK_FILE = "moves", "stack"
LOADED = b">"
"""The moves file holds this once the bot's file has run, then the letters so far, then zeros."""


class Job(NamedTuple):
    name: str
    """A built-in bot's name, or a file's as the user gave it."""
    file: str
    source: str
    board: str
    move_seconds: float
    most_moves: int = MOST_MOVES
    most_output_bytes: int = MOST_OUTPUT_BYTES
    is_watched: bool = False
    """Each `Turn` is then sent too, and the next waits for another request."""

    def setup(self, seed: int) -> Setup:
        return Setup(*parse_board(self.board), seed)


class Result(NamedTuple):
    seed: int
    moves: str
    score: int
    biggest_tile: int
    seconds: float
    """The time spent in the bot's function."""
    is_cut_off: bool


def serve(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions to keep Ctrl+C away.
    pipe, answers = _take_standard_streams()
    _dump_stack_on_death(open(Path(folder, STACK_FILE), "wb"), answers)  # noqa: SIM115 - open to the end
    job: Job = pickle.load(pipe)
    requests: SimpleQueue[int | None] = SimpleQueue()
    Thread(target=_listen, args=(pipe, requests, folder), daemon=True).start()
    # Like a script, a bot can import the modules beside it. The processes of its pools import its copy.
    Path(folder, f"{MODULE_NAME}.py").write_text(job.source, "utf-8")
    sys.path[:0] = filter(None, [os.path.dirname(job.file), folder])
    with open(Path(folder, MOVES_FILE), "r+b") as file:
        moves = mmap.mmap(file.fileno(), 0)
    bot, output = Bot(job.source, job.file), Output(job.most_output_bytes + 1, sys.stderr.write)
    process = os.getpid()
    while (seed := requests.get()) is not None:
        for answer in _play(job, bot, job.setup(seed), output, moves):
            if os.getpid() != process:  # The bot has forked, and this copy must not play on.
                os._exit(0)
            if job.is_watched or not isinstance(answer, Turn):
                send(answers, answer)
            if job.is_watched and isinstance(answer, Turn):
                requests.get()


def _play(
    job: Job, bot: Bot, setup: Setup, output: Output, moves: mmap.mmap
) -> Iterator[Turn | Result | Fault]:
    position, seconds, process = start(setup), 0.0, os.getpid()
    try:
        choose = bot.load(output)
        moves.seek(0)
        moves.write(LOADED)
        for turn in islice(
            play(choose, setup, Output() if job.is_watched else output, bot.file), job.most_moves
        ):
            if turn.seconds > job.move_seconds:
                raise BotError(during(too_slow(job.move_seconds), setup, position))
            if os.getpid() == process:
                moves.write(turn.move.encode())
            position, seconds = turn.position, seconds + turn.seconds
            yield turn
    except BotError as error:
        yield error.fault
    else:
        letters, cells = moves[len(LOADED) : moves.tell()].decode(), position.cells
        yield Result(setup.seed, letters, position.score, max(cells), seconds, not is_over(setup, cells))


def too_slow(seconds: float) -> Fault:
    return Fault(Kind.TOO_SLOW, f"{seconds:g}", "A larger --move-time allows more.")


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes become ours alone. The bot reads nothing, and what it prints goes to standard error."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def _dump_stack_on_death(file: IO[bytes], answers: IO[bytes]) -> None:
    """faulthandler tells which line a crashed or stopped bot was on, even if it was inside C."""
    faulthandler.enable(file, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, file, all_threads=False, chain=True)
        # A fork that kept the pipe open would hide this process's end from the command.
        os.register_at_fork(after_in_child=lambda: os.dup2(0, answers.fileno()))
        os.register_at_fork(after_in_child=lambda: faulthandler.unregister(signal.SIGTERM))


def _listen(pipe: IO[bytes], requests: SimpleQueue[int | None], folder: str) -> None:
    """This runs beside the bot, so that even one in an endless loop stops if the command is killed."""
    try:
        while (request := pickle.load(pipe)) is not None:
            requests.put(request)
    except EOFError:
        shutil.rmtree(folder, ignore_errors=True)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)
    requests.put(None)
