"""What a step costs in a sandbox that is almost full, beside one that is almost new. From the project's root:

python -m benchmarks.sandbox
"""

import platform
from collections.abc import Callable
from statistics import median
from time import perf_counter

from tests.vectors import MARATHON
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.history import History
from twenty48.rules.position import replay
from twenty48.sandbox.sandbox import MOST_MOVES, SANDBOXES, Sandbox, Saved, name_for
from twenty48.storage.store import MemoryStore

_TIMED_STEPS = 100
_TIMED_FROM = MOST_MOVES - _TIMED_STEPS
_SHORT = _TIMED_FROM % 128 + 128
"""Both histories are then equally far past a checkpoint, from which an undo replays."""
_ROUNDS = 15


def _session(texts: dict[str, str]) -> Session:
    return Session(Host(MemoryStore(texts), lambda: 0, lambda: 0, print))


def _stored(steps: int) -> dict[str, str]:
    """Whatever the number of steps, they end at the same board, so that the same moves are timed."""
    texts: dict[str, str] = {}
    first = replay(MARATHON.setup, MARATHON.moves[: _TIMED_FROM - steps])
    history = History(MARATHON.setup, first, MARATHON.moves[first.moves : _TIMED_FROM])
    history.seek(steps)
    _session(texts).profile.write(SANDBOXES, Saved.of(history, used=1), name_for(history))
    return texts


def _move(sandbox: Sandbox, number: int) -> object:
    return sandbox.move(MARATHON.moves[_TIMED_FROM + number])


def _undo(sandbox: Sandbox, _number: int) -> None:
    sandbox.step(-1)


def _time(step: Callable[[Sandbox, int], object], texts: dict[str, str]) -> float:
    """As on the page, each step first looks for another window's save, and ends with its own."""
    sandbox = Sandbox(_session(dict(texts)))
    began = perf_counter()
    for number in range(_TIMED_STEPS):
        sandbox.follow_store()
        step(sandbox, number)
    return (perf_counter() - began) / _TIMED_STEPS


def _time_opening(texts: dict[str, str]) -> float:
    began = perf_counter()
    Sandbox(_session(dict(texts)))
    return perf_counter() - began


def main() -> None:
    new, full = _stored(_SHORT), _stored(_TIMED_FROM)
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}, in memory")
    print(f"{'':6}{'new':>10}{'full':>10}{'ratio':>7}")
    for name, step in {"move": _move, "undo": _undo}.items():
        rounds = [(_time(step, new), _time(step, full)) for _ in range(_ROUNDS)]
        ratio = median(full_cost / new_cost for new_cost, full_cost in rounds)
        new_cost, full_cost = map(median, zip(*rounds, strict=True))
        print(f"{name:6}{new_cost * 1e6:7.0f} µs{full_cost * 1e6:7.0f} µs{ratio:7.2f}")
    opening = median(_time_opening(full) for _ in range(_ROUNDS))
    print(f"The full sandbox opens in {opening * 1e3:.0f} ms.")


if __name__ == "__main__":
    main()
