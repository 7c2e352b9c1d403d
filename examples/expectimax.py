from twenty48 import CLASSIC, slides, spawns

DEPTH = 2  # Each further move to look ahead takes about 30 times as long.
LOST = -1_000_000

# Each pair of cells that lie side by side, or one above the other.
NEIGHBOURS = [(cell, cell + 1) for cell in range(16) if cell % 4 < 3]
NEIGHBOURS += [(cell, cell + 4) for cell in range(12)]


def rate(cells):
    """A board is better when tiles of a like size lie together."""
    return -sum(abs(cells[one] - cells[other]) for one, other in NEIGHBOURS)


def choose(cells, legal):
    return max(legal, key=move_worths(cells, DEPTH).get)


def move_worths(cells, depth):
    return {
        move: points + (rate(after) if depth == 1 else average_worth(after, depth - 1))
        for move, (after, points) in slides(CLASSIC, cells).items()
    }


def average_worth(cells, depth):
    """The game adds a 2 or a 4 in any empty cell, and then we answer with our best move."""
    total = 0
    for placed, chance in spawns(CLASSIC, cells):
        total += chance * max(move_worths(placed, depth).values(), default=LOST)
    return total
