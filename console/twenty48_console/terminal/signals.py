"""Ctrl+C, a hang-up and `kill`, noted for the game's loop so that they never cut into a save."""

import signal
import sys

_EXIT_STATUS_BASE = 128

if sys.platform == "win32":
    _PLATFORM_SIGNALS = [signal.SIGBREAK]
else:
    _PLATFORM_SIGNALS = [signal.SIGHUP, signal.SIGQUIT]


class StopSignals:
    def __init__(self) -> None:
        self._received = 0
        for number in (signal.SIGINT, signal.SIGTERM, *_PLATFORM_SIGNALS):
            signal.signal(number, self._note)

    @property
    def is_received(self) -> bool:
        return self._received != 0

    def exit_if_received(self) -> None:
        if self.is_received:
            raise SystemExit(_EXIT_STATUS_BASE + self._received)

    def _note(self, number: int, _frame: object) -> None:
        self._received = number
