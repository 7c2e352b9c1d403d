"""TD(λ) learning on afterstates, with a temporal-coherence rate for each weight."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.compiling import add_eight, compiled, prefetch
from training.moving import NO_MOVE, Options, find_options, new_options, place_tile, stage_of, take
from training.tables import Lines, Ranks, Tables, index_parts
from twenty48.coach.network import STAGE_COUNT, Shape

Indexes = NDArray[np.uint32]

ERROR_SUM, ERROR_SIZE, VISITS = range(3)

_TRACE_DECAY = 0.5
_STAGE_RATE = 0.03
_HORIZON = 100_000_000
"""In moves: the discount on later points is next to none."""
# The coach must also judge boards that it would never get itself into, so some games have random moves.
_SLOPPY_GAMES = 0.5
_SLOPPINESS_OCTAVES = 7.0
_MOST_SWAPS = 4
_SYMMETRIES = 8
_LONGEST_GAME = 50_000
_ONE = np.float32(1)


class Learner(NamedTuple):
    weights: NDArray[np.float32]
    history: NDArray[np.float32]
    """A row for each weight: `ERROR_SUM`, `ERROR_SIZE` and `VISITS`."""
    baselines: NDArray[np.float64]
    """By stage. They take up the rise and fall of prospects over a game, which small patterns cannot see."""
    index_parts: Indexes
    features: tuple[int, ...]
    """This only counts, like `Tables.rows`."""
    astray_cost: float


class _Path(NamedTuple):
    """By move of a game: the move played, and how it relates to the best one."""

    boards: Ranks
    """Before the move."""
    indexes: Indexes
    points: NDArray[np.float64]
    share: NDArray[np.float64]
    """How much of the afterstate's value counts."""
    stage: NDArray[np.int64]
    best_worth: NDArray[np.float64]
    """Less the baseline."""
    was_best: NDArray[np.bool_]


def new_learner(shape: Shape) -> Learner:
    return Learner(
        np.zeros(shape.weight_count, np.float32),
        np.zeros((shape.weight_count, 3), np.float32),
        np.zeros(STAGE_COUNT),
        index_parts(shape),
        tuple(range(len(shape.features()))),
        shape.astray_cost,
    )


def learn_round(
    tables: Tables,
    learner: Learner,
    rate: float,
    moves: int,
    rng: np.random.Generator,
    untidy_starts: int,
) -> float:
    """Learn from at least `moves` moves. Returns the mean score of the games without random moves.

    Each such game is followed by `untidy_starts` more, which start from its positions with tiles swapped.
    """
    options = new_options(tables)
    cells, features = len(tables.rows) ** 2, len(learner.features)
    indexes = np.zeros((len(options.points), features), np.uint32)
    path = _Path(
        np.zeros((_LONGEST_GAME, cells), np.uint8),
        np.zeros((_LONGEST_GAME, features), np.uint32),
        np.zeros(_LONGEST_GAME),
        np.zeros(_LONGEST_GAME),
        np.zeros(_LONGEST_GAME, np.int64),
        np.zeros(_LONGEST_GAME),
        np.zeros(_LONGEST_GAME, np.bool_),
    )

    def learn_from(board: Ranks, sloppiness: float) -> int:
        played = _play_game(tables, learner, board, options, indexes, path, sloppiness, rng)
        _learn_from_game(learner, path, played, rate)
        return played

    scores = []
    while moves > 0:
        sloppiness = 2 ** (-_SLOPPINESS_OCTAVES * rng.random()) if rng.random() < _SLOPPY_GAMES else 0.0
        played = learn_from(np.zeros(cells, np.uint8), sloppiness)
        moves -= played
        if not sloppiness:
            scores.append(path.points[:played].sum())
            starts = [_untidied(path.boards[rng.integers(played)], rng) for _ in range(untidy_starts)]
            moves -= sum(learn_from(board, 0.0) for board in starts)
    return float(sum(scores) / max(len(scores), 1))


def _untidied(board: Ranks, rng: np.random.Generator) -> Ranks:
    """A copy with a few pairs of cells swapped. Half the time, the biggest tile is in the first pair."""
    board = board.copy()
    pairs = rng.integers(len(board), size=(rng.integers(1, _MOST_SWAPS + 1), 2))
    pairs[0, 0] = rng.choice([pairs[0, 0], board.argmax()])
    for pair in pairs:
        board[pair] = board[pair[::-1]]
    return board


@compiled
def _play_game(
    tables: Tables,
    learner: Learner,
    board: Ranks,
    options: Options,
    indexes: Indexes,
    path: _Path,
    sloppiness: float,
    rng: np.random.Generator,
) -> int:
    """Fill `path` with a game in which a share `sloppiness` of moves is random. Returns its length.

    It goes on from `board`, or is a new game if that is empty.
    """
    for _ in range(0 if board.any() else tables.start_tiles):
        place_tile(board, tables.four_chance, rng)
    for move in range(_LONGEST_GAME):
        stage = stage_of(board)
        find_options(tables, board, options)
        best, best_worth = _find_best(tables, learner, options, indexes, stage)
        if best_worth == NO_MOVE:
            return move
        chosen = best
        if sloppiness and rng.random() < sloppiness:
            other = int(rng.random() * len(options.points))
            chosen = best if options.points[other] == NO_MOVE else other
            _find_weights(tables, learner, options.lanes[chosen], indexes[chosen])
        for cell in range(len(board)):
            path.boards[move, cell] = board[cell]
        for feature in range(len(learner.features)):
            path.indexes[move, feature] = indexes[chosen, feature]
        path.share[move] = 1 - learner.astray_cost * options.astray[chosen]
        path.points[move] = options.points[chosen]
        path.stage[move] = stage
        path.best_worth[move] = best_worth
        path.was_best[move] = chosen == best
        take(tables, board, options.lanes[chosen])
        place_tile(board, tables.four_chance, rng)
    return _LONGEST_GAME


@compiled
def _learn_from_game(learner: Learner, path: _Path, moves: int, rate: float) -> None:
    """Go backward, so that the end of the game informs every move before it."""
    target = 0.0
    for move in range(moves - 1, -1, -1):
        for index in path.indexes[max(move - 2, 0)]:
            prefetch(learner.history, index)
            prefetch(learner.weights, index)
        indexes, stage = path.indexes[move], path.stage[move]
        error = target - learner.baselines[stage] - _value(learner, indexes)
        _adjust(learner, indexes, np.float32(error), rate)
        learner.baselines[stage] += _STAGE_RATE * rate * error
        if path.was_best[move]:
            # Valued anew: successive boards share weights, so the old value would undo that adjustment.
            value = learner.baselines[stage] + _value(learner, indexes)
            share = path.share[move]
            target = path.points[move] + share * _TRACE_DECAY * target + share * (1 - _TRACE_DECAY) * value
        else:
            # What followed a random move says nothing about good play.
            target = learner.baselines[stage] + path.best_worth[move]
        target -= target / _HORIZON


@compiled
def _adjust(learner: Learner, indexes: Indexes, error: np.float32, rate: float) -> None:
    """A weight whose errors cancel out slows down, and one whose errors agree keeps the full rate."""
    weights, history = learner.weights, learner.history
    step = np.float32(rate * error / len(indexes))
    for feature in range(len(indexes)):
        index = indexes[feature]
        coherence = (abs(history[index, ERROR_SUM]) + _ONE) / (history[index, ERROR_SIZE] + _ONE)
        weights[index] += step * coherence
        history[index, ERROR_SUM] += error
        history[index, ERROR_SIZE] += abs(error)
        history[index, VISITS] += _ONE


@compiled
def _value(learner: Learner, indexes: Indexes) -> float:
    total = np.float32(0)
    for feature in range(len(learner.features)):
        total += learner.weights[indexes[feature]]
    return float(total)


@compiled
def _find_best(
    tables: Tables, learner: Learner, options: Options, indexes: Indexes, stage: int
) -> tuple[int, float]:
    """The best allowed direction, and its worth less the baseline, which is `NO_MOVE` on a stuck board."""
    lanes, points, allowed, astray = options
    for direction in range(len(points)):
        if allowed[direction]:
            _find_weights(tables, learner, lanes[direction], indexes[direction])
    best, best_worth = 0, NO_MOVE
    for direction in range(len(points)):
        if allowed[direction]:
            value = _value(learner, indexes[direction])
            if astray[direction]:
                value -= learner.astray_cost * (value + learner.baselines[stage])
            if points[direction] + value > best_worth:
                best, best_worth = direction, points[direction] + value
    return best, best_worth


@compiled
def _find_weights(tables: Tables, learner: Learner, rows: Lines, indexes: Indexes) -> None:
    count = len(learner.features)
    for feature in range(count):
        indexes[feature] = 0
    for row in range(len(tables.rows)):
        parts = learner.index_parts[row, rows[row]]
        for first_symmetry in range(0, count, _SYMMETRIES):
            add_eight(indexes, parts, first_symmetry)
    for feature in range(count):
        prefetch(learner.weights, indexes[feature])
