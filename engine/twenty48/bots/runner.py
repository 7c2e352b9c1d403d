"""Loading a bot from its source, and playing its game move by move."""

import dis
import io
import linecache
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import perf_counter
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn, TypeVar

from twenty48.bots.faults import BotError, Fault, Frame, Kind, NoKeyboardError, located, one_line, raised
from twenty48.bots.seeding import seed_all
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import Position, Setup, legal_moves, start, try_move

T = TypeVar("T")
Choose = Callable[[Cells, str], object]

MODULE_NAME = "twenty48_bot"
KEPT = "__kept__"
"""The global in which `once` finds what earlier runs of the bot's file worked out."""
MOST_OUTPUT_BYTES = 100_000


class Turn(NamedTuple):
    move: str
    position: Position
    """After the move and its new tile."""
    printed: str
    seconds: float


class _NoKeyboard(io.StringIO):
    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        raise NoKeyboardError("input()")


def _no_debugger(*_arguments: object, **_options: object) -> NoReturn:
    raise NoKeyboardError("breakpoint()")


class Output(io.RawIOBase):
    """What a bot prints, up to a limit. It goes to `echo` at once, or without one waits for `take`."""

    def __init__(self, limit: int = MOST_OUTPUT_BYTES, echo: Callable[[str], object] | None = None) -> None:
        self.is_cut = False
        self._room = limit
        self._waiting: list[str] = []
        self._echo = echo or self._waiting.append
        text = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)  # type: ignore[type-var]
        self._streams: tuple[Any, ...] = _NoKeyboard(), text, text, _no_debugger

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Run some of the bot's code, with the standard streams leading here."""
        usual = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook
        sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook = self._streams
        try:
            return function(*arguments)
        finally:
            sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook = usual

    def take(self) -> str:
        text = "".join(self._waiting)
        self._waiting.clear()
        return text

    def write(self, data: Any) -> int:
        kept = bytes(data[: self._room])
        self._room -= len(kept)
        self.is_cut |= len(kept) < len(data)
        if kept:
            self._echo(kept.decode(errors="replace"))
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A wrapper that the bot makes and drops would otherwise close this for good."""


class Bot:
    """A bot's source. Use one `Bot` for all its games, since it holds what `once` keeps."""

    def __init__(self, source: str, file: str = "bot.py") -> None:
        self.source = source
        self.file = file
        self._code: CodeType | None = None
        self._kept: dict[CodeType, object] = {}

    def load(self, output: Output) -> Choose:
        """Run the file anew, so that no game depends on the games before it. Raises `BotError`."""
        # Tracebacks then quote this text, whatever is on the disk by now.
        linecache.cache[self.file] = 0, None, io.StringIO(self.source, None).readlines(), self.file
        module = ModuleType(MODULE_NAME)
        vars(module).update({"__file__": self.file, KEPT: self._kept})
        sys.modules[MODULE_NAME] = module  # Dataclasses and pickle look a class's module up there.
        seed_all(0)  # Weights that the file draws at random are the same in every game.
        try:
            self._code = self._code or output.call(compile, self.source, self.file, "exec")
            output.call(exec, self._code, vars(module))
        except BaseException as error:
            raise BotError(raised(error, self.file)) from error
        choose: Choose | None = vars(module).get("choose")
        if not callable(choose):
            raise BotError(Fault(Kind.NO_CHOOSE))
        return choose


def play(choose: Choose, setup: Setup, output: Output, file: str | None = None) -> Iterator[Turn]:
    """Each move of one game. Raises `BotError`. `file` is the bot's own, by default that of `choose`."""
    code = getattr(choose, "__code__", None)
    file = file or (code.co_filename if code else "")
    seed_all(setup.seed)
    position = start(setup)
    while legal := legal_moves(setup, position.cells):
        began = perf_counter()
        try:
            answer = output.call(choose, position.cells, legal)
        except BaseException as error:
            raise BotError(during(raised(error, file), setup, position)) from error
        seconds = perf_counter() - began
        # Looking the letter up makes a plain string of an enum's member.
        move = (
            DIRECTIONS[DIRECTIONS.index(answer)] if isinstance(answer, str) and answer in DIRECTIONS else ""
        )
        after = try_move(setup, position, move) if move else None
        if after is None:
            kind = Kind.NO_MOVE if move else Kind.NO_RETURN if answer is None else Kind.WRONG_LETTER
            fault = Fault(kind, one_line(reprlib.repr(move or answer)))
            calls = [_returning_frame(choose, code, position.cells, legal, answer)] if code else []
            raise BotError(during(located(fault, calls, file), setup, position))
        position = after
        yield Turn(move, position, output.take(), seconds)


def during(fault: Fault, setup: Setup, position: Position) -> Fault:
    """`fault`, placed at the move that the bot was choosing in `position`."""
    legal = legal_moves(setup, position.cells)
    return fault._replace(seed=setup.seed, move=position.moves + 1, cells=position.cells, legal=legal)


def _returning_frame(choose: Choose, code: CodeType, cells: Cells, legal: str, answer: object) -> Frame:
    """Where `choose` returned `answer`, or its `def` if that cannot be told.

    Watching every call would slow the bot. So if it has several ways out, it is asked once more, and watched.
    """
    steps = dis.get_instructions(code)
    exits = {step.positions.lineno for step in steps if step.opname.startswith("RETURN") and step.positions}

    def watch(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_back and frame.f_back.f_code is Output.call.__code__:
            exits.intersection_update([frame.f_lineno] if repr(value) == repr(answer) else [])

    if len(exits) > 1:
        profiler = sys.getprofile()
        with suppress(BaseException):
            sys.setprofile(watch)
            Output(0).call(choose, cells, legal)
        sys.setprofile(profiler)
    line = (exits.pop() if len(exits) == 1 else None) or code.co_firstlineno
    return Frame(code.co_filename, line, code.co_name, linecache.getline(code.co_filename, line))
