"""Ctrl+C, a hang-up and `kill`, put off until a command has saved its game or stopped its processes."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


@contextmanager
def deferred_signals() -> Iterator[list[int]]:
    """Each is only noted in the list, for the block to look at. The command then exits as a shell expects."""
    stops: list[int] = []
    usual = {number: signal.getsignal(number) for number in signal.Signals if number.name in _NAMES}
    for number, handler in usual.items():
        if handler != signal.SIG_IGN:  # As a hang-up is under nohup.
            signal.signal(number, lambda number, _frame: stops.append(number))
    try:
        yield stops
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    if stops:
        raise SystemExit(128 + stops[0])
