from twenty48 import CLASSIC, slide

# Each pair of cells that lie side by side, or one above the other.
NEIGHBOURS = [(cell, cell + 1) for cell in range(16) if cell % 4 < 3]
NEIGHBOURS += [(cell, cell + 4) for cell in range(12)]


def rate(cells):
    """A board is better when tiles of a like size lie together."""
    return -sum(abs(cells[one] - cells[other]) for one, other in NEIGHBOURS)


def choose(cells, legal):
    """Try each move, and take the one that leaves the best board."""

    def worth(move):
        after, points = slide(CLASSIC, cells, move)
        return points + rate(after)

    return max(legal, key=worth)
