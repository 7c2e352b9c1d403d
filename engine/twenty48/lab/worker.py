"""The sandbox's end of a game: it runs the bot, and sends an event for all that happens (docs/lab.md)."""

import json
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

from twenty48.bots.faults import BotError, Kind
from twenty48.bots.runner import Bot, Output, play
from twenty48.lab.games import LOAD_SECONDS, MOST_PRINTED_A_GAME, MOST_PRINTED_A_MOVE, MOVE_SECONDS, setup_of
from twenty48.rules.rulesets import CLASSIC

_TURN_SECONDS = 0.04
_TURN_MOVES = 100
"""The page checks a turn's moves in one go, and must not be held up by that."""
_PRINT_SECONDS = 0.1
"""How often what a bot prints is sent while it is still at work."""


class Worker:
    def __init__(self, send: Callable[[str], None], allow: Callable[[float], None]) -> None:
        """`allow(seconds)` raises KeyboardInterrupt in whatever is running when that time is up."""
        self._send = send
        self._allow = allow
        self._bot = Bot("")
        self._game: Iterator[str] = iter(())
        self._is_loading = False
        self._printed = ""
        self._printed_at = 0.0

    def take(self, request: str) -> None:
        """Plays one turn, of a new game if `request` names one."""
        if request:
            self._game = self._play(**json.loads(request))
        ends = monotonic() + _TURN_SECONDS
        for count, event in enumerate(self._game, start=1):
            self._allow(float("inf"))
            self._flush()
            self._send(event)
            if count == _TURN_MOVES or monotonic() > ends:
                break
        self._send("rest")

    def add_weights(self, weights: Any) -> None:
        """Puts the coach's weights where `hint` looks for them, which is the archive that holds this file."""
        from zipfile import ZipFile

        from twenty48.bots.bundled import coach_for
        from twenty48.coach.advice import weights_name

        with ZipFile(__file__.partition("/twenty48/")[0], "a") as archive:
            archive.writestr(f"twenty48/coach/weights/{weights_name(CLASSIC, 4)}", weights.to_bytes())
        coach_for(CLASSIC, 4)  # Loading it is no part of a move's time.

    def _play(self, code: str, seed: int) -> Iterator[str]:
        if code != self._bot.source:
            self._bot = Bot(code)
        output = Output(MOST_PRINTED_A_GAME, self._print)
        try:
            self._is_loading = True
            self._allow(LOAD_SECONDS)
            choose = self._bot.load(output)
            self._is_loading = False
            yield "loaded"
            self._allow(MOVE_SECONDS)
            for turn in play(choose, setup_of(seed), output, self._bot.file):
                yield turn.move
                self._allow(MOVE_SECONDS)
        except BotError as error:
            fault = error.fault
            if isinstance(error.__cause__, KeyboardInterrupt):
                fault = fault._replace(kind=Kind.TOO_SLOW, message="")
            yield f"fault {fault.kind.name}\n{fault.detail}\n{fault.message}\n{fault.line}"
        if output.is_cut:
            yield "cut"
        yield "over"

    def _print(self, text: str) -> None:
        if self._is_loading:
            self._allow(LOAD_SECONDS)
        # One letter too many tells the page that there was more.
        self._printed = (self._printed + text)[: MOST_PRINTED_A_MOVE + 1]
        if "\n" in text and monotonic() > self._printed_at + _PRINT_SECONDS:
            self._flush()

    def _flush(self) -> None:
        if self._printed:
            self._send("print " + self._printed)
            self._printed, self._printed_at = "", monotonic()
