"""TD(λ) learning on afterstates, with a temporal-coherence rate for each weight."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.compiling import add_eight, compiled, prefetch
from training.tables import RANK_BITS, TOP_RANK, Tables
from twenty48.coach.shapes import STAGE_COUNT, STAGE_WIDTH

Ranks = NDArray[np.uint8]
Lines = NDArray[np.uint16]
Indexes = NDArray[np.uint32]

ERROR_SUM, ERROR_SIZE, VISITS = range(3)

_TRACE_DECAY = 0.5
_STAGE_RATE = 0.03
_HORIZON = 100_000_000
"""In moves: the discount on later points is next to none."""
# The coach must also judge boards that it would never get itself into, so some games have random moves.
_SLOPPY_GAMES = 0.5
_SLOPPINESS_OCTAVES = 7.0
_SYMMETRIES = 8
_LONGEST_GAME = 50_000
_NO_MOVE = -np.inf
_ONE = np.float32(1)


class Learner(NamedTuple):
    weights: NDArray[np.float32]
    history: NDArray[np.float32]
    """A row for each weight: `ERROR_SUM`, `ERROR_SIZE` and `VISITS`."""
    baselines: NDArray[np.float64]
    """By stage. They take up the rise and fall of prospects over a game, which small patterns cannot see."""


class _Options(NamedTuple):
    """By direction: the slid lanes, the points, and the indexes of that afterstate's weights."""

    lanes: Lines
    points: NDArray[np.float64]
    indexes: Indexes


class _Path(NamedTuple):
    """By move of a game: the move played, and how it relates to the best one. Worths leave out baselines."""

    indexes: Indexes
    points: NDArray[np.float64]
    stage: NDArray[np.int64]
    best_worth: NDArray[np.float64]
    was_best: NDArray[np.bool_]


def new_learner(weight_count: int) -> Learner:
    return Learner(
        np.zeros(weight_count, np.float32),
        np.zeros((weight_count, 3), np.float32),
        np.zeros(STAGE_COUNT),
    )


def learn_round(tables: Tables, learner: Learner, rate: float, moves: int, rng: np.random.Generator) -> float:
    """Learn from at least `moves` moves. Returns the mean score of the games without random moves."""
    directions, size, _ = tables.lanes.shape
    features = tables.index_parts.shape[2]
    options = _Options(
        np.zeros((directions, size), np.uint16),
        np.zeros(directions),
        np.zeros((directions, features), np.uint32),
    )
    path = _Path(
        np.zeros((_LONGEST_GAME, features), np.uint32),
        np.zeros(_LONGEST_GAME),
        np.zeros(_LONGEST_GAME, np.int64),
        np.zeros(_LONGEST_GAME),
        np.zeros(_LONGEST_GAME, np.bool_),
    )
    scores = []
    while moves > 0:
        sloppiness = 2 ** (-_SLOPPINESS_OCTAVES * rng.random()) if rng.random() < _SLOPPY_GAMES else 0.0
        board = np.zeros(size * size, np.uint8)
        played = _play_game(tables, learner, board, options, path, sloppiness, rng)
        _learn_from_game(tables, learner, path, played, rate)
        moves -= played
        if not sloppiness:
            scores.append(path.points[:played].sum())
    return float(sum(scores) / max(len(scores), 1))


@compiled
def _play_game(
    tables: Tables,
    learner: Learner,
    board: Ranks,
    options: _Options,
    path: _Path,
    sloppiness: float,
    rng: np.random.Generator,
) -> int:
    """Fill `path` with a game in which a share `sloppiness` of moves is random. Returns its length."""
    for _ in range(tables.start_tiles):
        _place_tile(board, tables.four_chance, rng)
    for move in range(_LONGEST_GAME):
        best, best_worth = _find_best(tables, learner, board, options)
        if best_worth == _NO_MOVE:
            return move
        chosen = best
        if sloppiness and rng.random() < sloppiness:
            other = int(rng.random() * len(options.points))
            chosen = best if options.points[other] == _NO_MOVE else other
        for feature in range(path.indexes.shape[1]):
            path.indexes[move, feature] = options.indexes[chosen, feature]
        path.points[move] = options.points[chosen]
        path.stage[move] = _stage(board)
        path.best_worth[move] = best_worth
        path.was_best[move] = chosen == best
        _take(tables, board, options.lanes[chosen])
        _place_tile(board, tables.four_chance, rng)
    return _LONGEST_GAME


@compiled
def _learn_from_game(tables: Tables, learner: Learner, path: _Path, moves: int, rate: float) -> None:
    """Go backward, so that the end of the game informs every move before it."""
    target = 0.0
    for move in range(moves - 1, -1, -1):
        for index in path.indexes[max(move - 2, 0)]:
            prefetch(learner.history, index)
            prefetch(learner.weights, index)
        indexes, stage = path.indexes[move], path.stage[move]
        error = target - learner.baselines[stage] - _value(tables, learner, indexes)
        _adjust(learner, indexes, np.float32(error), rate)
        learner.baselines[stage] += _STAGE_RATE * rate * error
        if path.was_best[move]:
            # Valued anew: successive boards share weights, so the old value would undo that adjustment.
            value = learner.baselines[stage] + _value(tables, learner, indexes)
            target = path.points[move] + _TRACE_DECAY * target + (1 - _TRACE_DECAY) * value
        else:
            # What followed a random move says nothing about good play.
            target = learner.baselines[stage] + path.best_worth[move]
        target -= target / _HORIZON


@compiled
def _adjust(learner: Learner, indexes: Indexes, error: np.float32, rate: float) -> None:
    """A weight whose errors cancel out slows down, and one whose errors agree keeps the full rate."""
    weights, history, _ = learner
    step = np.float32(rate * error / len(indexes))
    for feature in range(len(indexes)):
        index = indexes[feature]
        coherence = (abs(history[index, ERROR_SUM]) + _ONE) / (history[index, ERROR_SIZE] + _ONE)
        weights[index] += step * coherence
        history[index, ERROR_SUM] += error
        history[index, ERROR_SIZE] += abs(error)
        history[index, VISITS] += _ONE


@compiled
def _value(tables: Tables, learner: Learner, indexes: Indexes) -> float:
    total = np.float32(0)
    for feature in range(len(tables.features)):
        total += learner.weights[indexes[feature]]
    return float(total)


@compiled
def _find_best(tables: Tables, learner: Learner, board: Ranks, options: _Options) -> tuple[int, float]:
    """Fill `options`. Returns the best direction and its worth, which is `_NO_MOVE` on a stuck board."""
    lanes, points, indexes = options
    for direction in range(len(points)):
        points[direction] = _slide(tables, board, direction, lanes[direction])
        if points[direction] != _NO_MOVE:
            _find_weights(tables, learner, lanes[direction], indexes[direction])
    best, best_worth = 0, _NO_MOVE
    for direction in range(len(points)):
        if points[direction] != _NO_MOVE:
            worth = points[direction] + _value(tables, learner, indexes[direction])
            if worth > best_worth:
                best, best_worth = direction, worth
    return best, best_worth


@compiled
def _find_weights(tables: Tables, learner: Learner, rows: Lines, indexes: Indexes) -> None:
    count = len(tables.features)
    for feature in range(count):
        indexes[feature] = 0
    for row in range(len(tables.rows)):
        parts = tables.index_parts[row, rows[row]]
        for first_symmetry in range(0, count, _SYMMETRIES):
            add_eight(indexes, parts, first_symmetry)
    for feature in range(count):
        prefetch(learner.weights, indexes[feature])


@compiled
def _slide(tables: Tables, board: Ranks, direction: int, slid: Lines) -> float:
    """Fill `slid` with the lanes after the move. Returns its points, or `_NO_MOVE`."""
    points = 0.0
    moved = False
    for lane in range(len(tables.rows)):
        line = np.uint16(0)
        for place in range(len(tables.rows)):
            line = np.uint16(line << RANK_BITS | board[tables.lanes[direction, lane, place]])
        slid[lane] = tables.slid[line]
        points += tables.points[line]
        moved |= tables.slid[line] != line
    return points if moved else _NO_MOVE


@compiled
def _stage(board: Ranks) -> int:
    tile_sum = 0
    for cell in range(len(board)):
        tile_sum += 1 << board[cell] if board[cell] else 0
    return min(tile_sum // STAGE_WIDTH, STAGE_COUNT - 1)


@compiled
def _take(tables: Tables, board: Ranks, slid: Lines) -> None:
    """Lanes become rows. That may turn the board, which a symmetric network cannot tell."""
    size = len(tables.rows)
    for row in range(size):
        for place in range(size):
            board[row * size + place] = slid[row] >> RANK_BITS * (size - 1 - place) & TOP_RANK


@compiled
def _place_tile(board: Ranks, four_chance: float, rng: np.random.Generator) -> None:
    empty = 0
    for cell in range(len(board)):
        empty += board[cell] == 0
    skip = int(rng.random() * empty)
    chosen = 0
    for cell in range(len(board)):
        skip -= board[cell] == 0
        chosen += skip >= 0
    board[chosen] = 2 if rng.random() < four_chance else 1
