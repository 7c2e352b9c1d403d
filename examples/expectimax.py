from greedy import rate
from twenty48 import CLASSIC, slide

DEPTH = 2  # Each further move to look ahead takes about 30 times as long.
LOST = -1_000_000


def choose(cells, legal):
    return max(legal, key=lambda move: move_worth(cells, move, DEPTH))


def move_worth(cells, move, depth):
    after, points = slide(CLASSIC, cells, move)
    if after == cells:
        return LOST
    return points + (rate(after) if depth == 1 else average_worth(after, depth - 1))


def average_worth(cells, depth):
    """The game adds a 2 or a 4 in any empty cell, and then we answer with our best move."""
    empty = [cell for cell, tile in enumerate(cells) if tile == 0]
    total = 0
    for cell in empty:
        for tile, chance in (2, 0.9), (4, 0.1):
            placed = (*cells[:cell], tile, *cells[cell + 1 :])
            total += chance * max(move_worth(placed, move, depth) for move in "LURD")
    return total / len(empty)
