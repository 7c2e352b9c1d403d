"""A bot is a function `choose(cells, legal)` that returns a letter. It is built in, or comes from a file."""

import os
import random
import sys
from collections.abc import Callable
from functools import cache
from types import CodeType, ModuleType
from typing import NamedTuple

from twenty48.rules.board import Cells
from twenty48.rules.position import Setup, start
from twenty48_console.arguments import UsageError
from twenty48_console.files import read_input

Choose = Callable[[Cells, str], object]

MOST_SOURCE_BYTES = 100_000_000


class Bot(NamedTuple):
    name: str
    """A built-in bot's name, or a file's as the user gave it."""
    source: bytes | None = None
    """A file is read once, so that it can be edited while its games run."""


def find_bot(name: str) -> Bot:
    if name in _BUILT_IN:
        return Bot(name)
    if name.isalpha() and not os.path.exists(name):
        raise UsageError(f"There is no file {name}. The built-in bots are: {', '.join(_BUILT_IN)}.")
    return Bot(name, read_input(name, MOST_SOURCE_BYTES))


def fresh_choose(bot: Bot, setup: Setup) -> Choose | None:
    """The bot's function, or None if its file has none. What the file raises is passed on.

    The file runs anew and the random numbers start over, so that a game does not depend on which games its
    process has played before.
    """
    random.seed(setup.seed)
    if bot.source is None:
        return _BUILT_IN[bot.name](setup)
    module = ModuleType("twenty48_bot")
    module.__file__ = os.path.abspath(bot.name)
    sys.modules[module.__name__] = module  # Dataclasses and pickle look a class's module up there.
    exec(_prepared(bot.source, module.__file__), vars(module))
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(setup.seed % 2**32)
    choose = vars(module).get("choose")
    return choose if callable(choose) else None


@cache
def _prepared(source: bytes, path: str) -> CodeType:
    """Like a script, a bot can import the modules that lie beside it."""
    sys.path.insert(0, os.path.dirname(path))
    return compile(source, path, "exec")


def _random(_setup: Setup) -> Choose:
    return lambda _cells, legal: random.choice(legal)


def _corner(_setup: Setup) -> Choose:
    return lambda _cells, legal: min(legal, key="LDRU".index)


def _coach(setup: Setup) -> Choose:
    from twenty48_console.coaching import advise

    def choose(cells: Cells, _legal: str) -> str | None:
        return advise(setup.rules, setup.size, cells).move

    choose(start(setup).cells, "")  # The first advice loads the weights, which is no part of a move's time.
    return choose


_BUILT_IN = {"random": _random, "corner": _corner, "coach": _coach}
