"""What went wrong in a bot, as data that survives JSON, and as words for its author."""

import re
import traceback
from enum import StrEnum
from types import ModuleType
from typing import NamedTuple

from twenty48.errors import Twenty48Error, excerpt
from twenty48.i18n.text import N_, _
from twenty48.interface import grid
from twenty48.rules.board import Cells

_LONGEST_QUOTE = 300
_MOST_FRAMES = 8


class Kind(StrEnum):
    """Each value is the catalog message that explains it."""

    # Translators: a bot is a player's own Python program. Leave "L", "U", "R" and "D" as they are.
    WRONG_LETTER = N_('The bot returned {detail}. A move is "L", "U", "R" or "D".')
    NO_MOVE = N_("The bot returned {detail}, which changes nothing. The legal moves are {legal}.")
    # Translators: "return" is a Python keyword, and stays English.
    NO_RETURN = N_("The bot gave no move. Is a “return” missing?")
    # Translators: choose(cells, legal) is code, and stays English.
    NO_CHOOSE = N_("The bot needs a function choose(cells, legal).")
    INDENTATION = N_("The spaces at the start of this line do not match the lines around it.")
    SYNTAX = N_("Python cannot read this line.")
    UNKNOWN_NAME = N_("Python does not know the name {detail}. Check its spelling.")
    # Translators: {detail} is the name of a function, such as input().
    INPUT = N_("A bot cannot use {detail}, because nobody is there to type.")
    MISSING_MODULE = N_("There is no module {detail} here.")
    # Translators: {detail} is a number of seconds.
    TOO_SLOW = N_("The bot took longer than {detail} s. Does a loop never end?")
    MEMORY = N_("The bot ran out of memory.")
    ERROR = N_("The bot stopped with an error.")


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    code: str


class Fault(NamedTuple):
    kind: Kind
    detail: str = ""
    """What the sentence names: the answer, the unknown name, the module or the seconds."""
    message: str = ""
    """Python's own words, if it raised an error."""
    line: int = 0
    """The line to mark in the bot's own file, or 0."""
    frames: tuple[Frame, ...] = ()
    """The calls in the bot's file and the modules beside it, outermost first."""
    seed: int = 0
    move: int = 0
    """Counted from 1. It is 0, with no cells, while the file itself runs."""
    cells: Cells = ()
    legal: str = ""

    @property
    def sentence(self) -> str:
        """The cause in plain words, in the language in use."""
        return _(self.kind.value, detail=self.detail, legal=", ".join(map(repr, self.legal)))

    def summary(self) -> str:
        """One line for a programmer. The board is written as `twenty48 hint` takes it."""
        own = [at for at in self.frames if at.line == self.line][-1:]
        place = [f"line {at.line}: `{at.code}`" for at in own]
        if self.move:
            place += [f"seed {self.seed}, move {self.move}, board {','.join(map(str, self.cells))}"]
        parts = self.sentence, self.message, f"({'; '.join(place)})" if place else ""
        return " ".join(filter(None, parts))

    def context(self) -> str:
        """The bot's calls and the board that it was given, on several lines."""
        calls = [f"{at.file}, line {at.line}, in {at.function}\n    {at.code}" for at in self.frames]
        return "\n".join([*calls, grid(self.cells)] if self.cells else calls)


class BotError(Twenty48Error):
    def __init__(self, fault: Fault) -> None:
        super().__init__(f"{fault.summary()}\n{fault.context()}".rstrip())
        self.fault = fault


class NoKeyboardError(EOFError):
    """Raised in place of waiting for a person. Its text names the function that the bot called."""


def raised(error: BaseException, file: str) -> Fault:
    """The fault of a bot in `file` that raised `error`."""
    report = traceback.TracebackException.from_exception(error)
    calls = [Frame(at.filename, at.lineno or 0, at.name, at.line or "") for at in report.stack]
    message = "".join(report.format_exception_only())
    kind, detail = Kind.ERROR, ""
    if isinstance(error, SyntaxError):
        kind = Kind.INDENTATION if isinstance(error, IndentationError) else Kind.SYNTAX
        message = f"{type(error).__name__}: {error.msg}"
        calls.append(Frame(error.filename or "", error.lineno or 0, "<module>", error.text or ""))
    elif isinstance(error, NoKeyboardError):
        kind, detail, message = Kind.INPUT, str(error), ""
    elif isinstance(error, ModuleNotFoundError) and error.name:
        kind, detail = Kind.MISSING_MODULE, repr(error.name)
    elif name := _unknown_name(error):
        kind, detail = Kind.UNKNOWN_NAME, repr(name)
    elif isinstance(error, MemoryError):
        kind = Kind.MEMORY
    return located(Fault(kind, one_line(detail), one_line(message)), calls, file)


def _unknown_name(error: BaseException) -> str | None:
    """An attribute that another object lacks, such as a tuple's `append`, is seldom a misspelling."""
    if isinstance(error, AttributeError):
        return error.name if isinstance(error.obj, ModuleType) else None
    return error.name if isinstance(error, NameError) else None


def located(fault: Fault, calls: list[Frame], file: str) -> Fault:
    """`fault` with those of `calls` that are in the bot's `file` or in a module beside it."""
    folder = re.sub(r"[^/\\]*$", "", file)
    beside = re.compile(re.escape(folder) + r"[^/\\]+\.py")
    own = [at for at in calls if at.file == file or beside.fullmatch(at.file)]
    line = next((at.line for at in reversed(own) if at.file == file), 0)
    # A recursion repeats the same few calls a thousand times.
    shown = list(dict.fromkeys(own))[-_MOST_FRAMES:]
    frames = (
        at._replace(file=one_line(at.file.removeprefix(folder)), code=one_line(at.code)) for at in shown
    )
    return fault._replace(line=line, frames=tuple(frames))


def one_line(text: str) -> str:
    """A bot's own text, made short and printable."""
    return excerpt(" ".join(text.split()), _LONGEST_QUOTE)
