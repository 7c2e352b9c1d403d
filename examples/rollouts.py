import random

from twenty48 import CLASSIC, slides, spawn

ROLLOUTS = 8  # For each move. More play better, and take longer.
LENGTH = 6


def rollout(cells):
    """The points that a few random moves earn from here."""
    total = 0
    for _ in range(LENGTH):
        options = slides(CLASSIC, spawn(CLASSIC, cells))
        if not options:
            return total - 1000
        cells, points = random.choice(list(options.values()))
        total += points
    return total


def choose(cells, legal):
    """Take the move whose random futures turn out best."""
    worths = {
        move: points + sum(rollout(after) for _ in range(ROLLOUTS)) / ROLLOUTS
        for move, (after, points) in slides(CLASSIC, cells).items()
    }
    return max(legal, key=worths.get)
