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
# The coach must also judge boards that it would never get itself into, so some games have random moves.
_SLOPPY_GAMES = 0.5
_SLOPPINESS_OCTAVES = 7.0
_MOST_SWAPS = 4
_SYMMETRIES = 8
_LONGEST_GAME = 50_000
_UNTIDY_MOVES = 300
_RETRY_MOVES = 700
# Patterns of more cells than this have too many weights to ship them all.
_NARROW_CELLS = 5
_ONE = np.float32(1)


class Practice(NamedTuple):
    """What a network learns from, beside whole games, and how."""

    untidy_starts: int
    """For each game without random moves: short games from its positions, with tiles swapped."""
    retries: int
    """For each such game: short games from shortly before its end, which is where there is most to learn."""
    horizon: int
    """In moves. Points that are this far off count for about a third."""
    patience: int
    """The visits before a wide pattern's weight starts to learn. Rare ones stay 0, and so take no room."""


class Learner(NamedTuple):
    weights: NDArray[np.float32]
    history: NDArray[np.float32]
    """A row for each weight: `ERROR_SUM`, `ERROR_SIZE` and `VISITS`, which starts below 0 if it must wait."""
    baselines: NDArray[np.float64]
    """By stage. They take up the rise and fall of prospects over a game, which small patterns cannot see."""
    index_parts: Indexes
    features: tuple[int, ...]
    """This only counts, like `Tables.rows`."""
    astray_cost: float
    top_rank: int
    """A bigger tile shrinks to this rank and the game goes on, much as the search scales a board down."""
    practice: Practice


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


def new_learner(shape: Shape, practice: Practice) -> Learner:
    history = np.zeros((shape.weight_count, 3), np.float32)
    waits = [practice.patience * (len(pattern) > _NARROW_CELLS) for pattern in shape.patterns]
    history[:, VISITS] -= np.repeat(waits, [shape.ranks ** len(pattern) for pattern in shape.patterns])
    return Learner(
        np.zeros(shape.weight_count, np.float32),
        history,
        np.zeros(STAGE_COUNT),
        index_parts(shape),
        tuple(range(len(shape.features()))),
        shape.astray_cost,
        shape.ranks - 1,
        practice,
    )


def learn_round(tables: Tables, learner: Learner, rate: float, moves: int, rng: np.random.Generator) -> float:
    """Learn from at least `moves` moves. Returns the mean score of the games without random moves."""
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

    def learn_from(board: Ranks, sloppiness: float, most_moves: int) -> int:
        played = _play_game(tables, learner, board, options, indexes, path, sloppiness, most_moves, rng)
        _learn_from_game(learner, path, played, played == most_moves, rate)
        return played

    scores = []
    while moves > 0:
        sloppiness = 2 ** (-_SLOPPINESS_OCTAVES * rng.random()) if rng.random() < _SLOPPY_GAMES else 0.0
        played = learn_from(np.zeros(cells, np.uint8), sloppiness, _LONGEST_GAME)
        moves -= played
        if not sloppiness:
            scores.append(path.points[:played].sum())
            # The square favours the early game, where most people's boards are.
            early = (rng.random(learner.practice.untidy_starts) ** 2 * played).astype(int)
            late = rng.integers(max(played - _RETRY_MOVES, 0), played, learner.practice.retries)
            starts = [(_untidied(board, rng), _UNTIDY_MOVES) for board in path.boards[early]]
            starts += [(board, _RETRY_MOVES) for board in path.boards[late]]
            moves -= sum(learn_from(board, 0.0, most_moves) for board, most_moves in starts)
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
    most_moves: int,
    rng: np.random.Generator,
) -> int:
    """Fill `path` with a game in which a share `sloppiness` of moves is random. Returns its length.

    It goes on from `board`, or is a new game if that is empty.
    """
    for _ in range(0 if board.any() else tables.start_tiles):
        place_tile(board, tables.four_chance, rng)
    for move in range(most_moves):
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
        for cell in range(len(board)):
            board[cell] = min(board[cell], learner.top_rank)
        place_tile(board, tables.four_chance, rng)
    return most_moves


@compiled
def _learn_from_game(learner: Learner, path: _Path, moves: int, cut_off: bool, rate: float) -> None:
    """Go backward, so that the end of the game informs every move before it."""
    target = 0.0
    if cut_off:
        moves -= 1
        target = learner.baselines[path.stage[moves]] + path.best_worth[moves]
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
        target -= target / learner.practice.horizon


@compiled
def _adjust(learner: Learner, indexes: Indexes, error: np.float32, rate: float) -> None:
    """A weight whose errors cancel out slows down, and one whose errors agree keeps the full rate."""
    weights, history = learner.weights, learner.history
    step = np.float32(rate * error / len(indexes))
    for feature in range(len(indexes)):
        index = indexes[feature]
        history[index, VISITS] += _ONE
        if history[index, VISITS] > 0:
            coherence = (abs(history[index, ERROR_SUM]) + _ONE) / (history[index, ERROR_SIZE] + _ONE)
            weights[index] += step * coherence
            history[index, ERROR_SUM] += error
            history[index, ERROR_SIZE] += abs(error)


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
    """`find_indexes`, and start to fetch those weights."""
    find_indexes(tables, learner.index_parts, rows, indexes)
    for feature in range(len(learner.features)):
        prefetch(learner.weights, indexes[feature])


@compiled
def find_indexes(tables: Tables, parts: Indexes, rows: Lines, indexes: Indexes) -> None:
    """Fill `indexes` with the place of each feature's weight. `parts` is from `index_parts`."""
    for feature in range(len(indexes)):
        indexes[feature] = 0
    for row in range(len(tables.rows)):
        for first_symmetry in range(0, len(indexes), _SYMMETRIES):
            add_eight(indexes, parts[row, rows[row]], first_symmetry)
