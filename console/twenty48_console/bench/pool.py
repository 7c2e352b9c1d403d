"""Sharing the seeds out among workers."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from queue import SimpleQueue

from twenty48_console.bench.game import Result
from twenty48_console.bench.worker import Job, Worker

_WAIT_SECONDS = 0.2

Finished = dict[int, list[Result]]
"""For each seed that is done, one result for each bot."""


def play_seeds(
    jobs: Sequence[Job], seeds: range, at_once: int, finished: Finished, while_waiting: Callable[[], None]
) -> None:
    """Fills `finished`, which thus holds the games so far after Ctrl+C. No worker outlives the call.

    Each bot has workers of its own, since two bots may import different modules of the same name.
    """
    idle: SimpleQueue[list[Worker]] = SimpleQueue()

    def play(seed: int) -> None:
        team = idle.get()
        try:
            finished[seed] = [worker.play(seed) for worker in team]
        finally:
            idle.put(team)

    workers: list[Worker] = []
    with ThreadPoolExecutor(at_once) as threads, ExitStack() as stopping:
        for _team in range(at_once):
            for job in jobs:
                workers.append(Worker(job))
                stopping.callback(workers[-1].kill)
            idle.put(workers[-len(jobs) :])
        stopping.callback(threads.shutdown, wait=False, cancel_futures=True)
        # Going in order makes the fault that is reported the lowest seed's, however many games run at once.
        for game in [threads.submit(play, seed) for seed in seeds]:
            while wait([game], _WAIT_SECONDS).not_done:
                while_waiting()
            game.result()
            while_waiting()
        for worker in workers:
            worker.dismiss()
