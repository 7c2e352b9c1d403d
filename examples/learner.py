from collections import defaultdict
from operator import itemgetter

from twenty48 import CLASSIC, Game, once, slides, spawns

GAMES = 1500  # More games make a better player.
# Two rows, two squares and three pairs of cells. Each shape has a table of weights.
SHAPES = [(0, 1, 2, 3), (4, 5, 6, 7), (0, 1, 4, 5), (1, 2, 5, 6), (0, 1), (1, 2), (1, 5)]


def empty_tables():
    """A shape is read with the board turned each of four ways, and all four share its table."""
    tables = []
    for shape in SHAPES:
        table = defaultdict(float)
        for _ in range(4):
            shape = [cell % 4 * 4 + 3 - cell // 4 for cell in shape]
            tables.append((itemgetter(*shape), table))
    return tables


def rate(tables, cells):
    """The points still to come from this board, as far as we have learned."""
    total = 0
    for read, table in tables:
        total += table[read(cells)]
    return total


def best(tables, cells):
    """The best move, and its board before the new tile."""
    options = slides(CLASSIC, cells)
    move = max(options, key=lambda move: options[move][1] + rate(tables, options[move][0]))
    return move, options[move][0]


def learn(tables, history, step):
    """Go back through a game, and nudge each board's rating toward what followed it."""
    target = 0
    for after, points in reversed(history):
        rating = rate(tables, after)
        change = step * (target - rating)
        for read, table in tables:
            table[read(after)] += change
        # For the board before: these points, and a blend of what happened next and what we expected.
        target = points + 0.6 * target + 0.4 * rating


def train():
    tables = empty_tables()
    for number in range(1, GAMES + 1):
        game, history = Game(), []
        while not game.over:
            move, after = best(tables, game.cells)
            history.append((after, game.move(move)))
        learn(tables, history, step=0.01 - 0.009 * number / GAMES)
        if number % 100 == 0:
            print(f"Training game {number} of {GAMES} scored {game.score}")
    return tables


TABLES = once(train)


def outlook(cells):
    """A closer rating: the average, over every new tile, of our best answer to it."""
    total = 0
    for placed, chance in spawns(CLASSIC, cells):
        answers = slides(CLASSIC, placed).values()
        total += chance * max((points + rate(TABLES, after) for after, points in answers), default=0)
    return total


def choose(cells, legal):
    if cells.count(0) > 3:
        return best(TABLES, cells)[0]
    # Games are lost on crowded boards, so there it pays to look one move further.
    options = slides(CLASSIC, cells)
    return max(legal, key=lambda move: options[move][1] + outlook(options[move][0]))
