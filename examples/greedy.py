from twenty48 import CLASSIC, slides

# Each pair of cells that lie side by side, or one above the other.
NEIGHBOURS = [(cell, cell + 1) for cell in range(16) if cell % 4 < 3]
NEIGHBOURS += [(cell, cell + 4) for cell in range(12)]


def rate(cells):
    """A board is better when tiles of a like size lie together."""
    return -sum(abs(cells[one] - cells[other]) for one, other in NEIGHBOURS)


def choose(cells, legal):
    """Try each move, and take the one that leaves the best board."""
    worths = {move: points + rate(after) for move, (after, points) in slides(CLASSIC, cells).items()}
    return max(legal, key=worths.get)
