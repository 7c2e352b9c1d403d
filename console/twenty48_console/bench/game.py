"""One game of one bot, and the message for a bot that goes wrong."""

import os
import reprlib
import sys
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO
from types import FrameType
from typing import NamedTuple

from twenty48.rules.board import DIRECTIONS
from twenty48.rules.position import Position, Setup, legal_moves, start, try_move
from twenty48_console.arguments import UsageError
from twenty48_console.bench.bots import Bot, fresh_choose

_LONGEST_QUOTE = 200


class Result(NamedTuple):
    seed: int
    moves: str
    score: int
    biggest_tile: int
    seconds: float
    """The time spent in the bot's function."""
    is_cut_off: bool


def play(bot: Bot, setup: Setup, most_moves: int) -> Result:
    """Raises `UsageError`, with the place in the game and in the bot's file, if the bot goes wrong."""
    try:
        choose = fresh_choose(bot, setup)
    except BaseException as error:
        raise UsageError(f"{_raised(bot, error)} before its first move.") from None
    if choose is None:
        raise UsageError(f"{bot.name} has no function choose(cells, legal).")

    position, seconds = start(setup), 0.0
    moves: list[str] = []
    while (legal := legal_moves(setup, position.cells)) and position.moves < most_moves:
        began = time.perf_counter()
        try:
            move = choose(position.cells, legal)
        except BaseException as error:
            raise UsageError(f"{_raised(bot, error)} {_moment(setup, position)}.") from None
        seconds += time.perf_counter() - began
        is_letter = isinstance(move, str) and move in DIRECTIONS
        after = try_move(setup, position, str(move)) if is_letter else None
        if after is None:
            place = _place(bot, _returning_line(bot, setup, "".join(moves)))
            raise UsageError(
                f"{place} returned {reprlib.repr(move)} {_moment(setup, position)}. "
                f"The legal moves are {', '.join(map(repr, legal))}."
            )
        position = after
        moves.append(str(move))
    return Result(setup.seed, "".join(moves), position.score, max(position.cells), seconds, bool(legal))


def _moment(setup: Setup, position: Position) -> str:
    """The board is written as `twenty48 hint` takes it."""
    return f"at seed {setup.seed}, move {position.moves + 1}, board {','.join(map(str, position.cells))}"


def _raised(bot: Bot, error: BaseException) -> str:
    path = os.path.abspath(bot.name)
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if _is_in(bot, frame)]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, text = [error.lineno or 0], error.msg
    detail = f" ({_short(text)})" if text else ""
    return f"{_place(bot, lines[-1] if lines else 0)} raised {type(error).__name__}{detail}"


def _returning_line(bot: Bot, setup: Setup, moves: str) -> int:
    """The line from which the bot answers after `moves`, or 0 if that is not known.

    Watching every call would slow the bot, so it goes through the game again and only the last is watched.
    """
    line = 0

    def watch(frame: FrameType, event: str, _value: object) -> None:
        nonlocal line
        if event == "return" and _is_in(bot, frame):
            line = frame.f_lineno

    with suppress(BaseException), redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        if choose := fresh_choose(bot, setup):
            position = start(setup)
            for move in moves:
                choose(position.cells, legal_moves(setup, position.cells))
                position = try_move(setup, position, move) or position
            legal = legal_moves(setup, position.cells)
            sys.setprofile(watch)
            choose(position.cells, legal)
    sys.setprofile(None)
    return line


def _is_in(bot: Bot, frame: FrameType) -> bool:
    return frame.f_code.co_filename == os.path.abspath(bot.name)


def _place(bot: Bot, line: int) -> str:
    lines = (bot.source or b"").splitlines()
    if not 1 <= line <= len(lines):
        return bot.name
    return f"{bot.name}, line {line}, `{_short(lines[line - 1].decode('utf-8-sig', 'replace'))}`,"


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
