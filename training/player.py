"""The coach of a network at depth 2, compiled, to play hundreds of whole games in minutes.

It does the engine's arithmetic in the engine's order, and a test holds it to the very same moves.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.compiling import compiled
from training.learning import Indexes, find_indexes
from training.moving import Options, find_options, new_options, rank_at, stage_of
from training.tables import Lines, Ranks, Tables, build_tables, index_parts
from twenty48.coach.network import POOR_SHARE, Shape, Weights, rank
from twenty48.coach.search import scale_down
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.rulesets import RuleSet


class _Network(NamedTuple):
    codes: NDArray[np.uint8]
    levels: NDArray[np.int64]
    baselines: NDArray[np.int64]
    index_parts: Indexes
    astray_cost: float
    four_one_in: int


class _Room(NamedTuple):
    """Arrays to work in, since compiled code cannot make any."""

    options: Options
    next_board: Ranks
    next_options: Options
    indexes: Indexes


class CompiledCoach:
    def __init__(self, rules: RuleSet, shape: Shape, weights: Weights) -> None:
        self._top_tile = shape.top_tile
        self._tables = tables = build_tables(rules, shape.size)
        arrays = np.array(weights.codes), np.array(weights.levels), np.array(weights.baselines)
        self._network = _Network(*arrays, index_parts(shape), shape.astray_cost, rules.four_one_in)
        board, indexes = np.zeros(shape.size**2, np.uint8), np.zeros(len(shape.features()), np.uint32)
        self._room = _Room(new_options(tables), board, new_options(tables), indexes)

    def move(self, cells: Cells) -> str | None:
        board = np.array([rank(tile) for tile in scale_down(cells, self._top_tile)], np.uint8)
        direction = _choose(self._tables, self._network, board, self._room)
        return DIRECTIONS[direction] if direction >= 0 else None


@compiled
def _choose(tables: Tables, network: _Network, board: Ranks, room: _Room) -> int:
    """The best direction, or -1 on a stuck board."""
    lanes, points, allowed, astray = room.options
    find_options(tables, board, room.options)
    best, best_worth = -1, -1.0
    for direction in range(len(points)):
        if allowed[direction]:
            for lane in range(len(tables.rows)):
                for place in range(len(tables.rows)):
                    cell = tables.lanes[direction, lane, place]
                    room.next_board[cell] = rank_at(tables, lanes[direction, lane], place)
            share = 1 - network.astray_cost * astray[direction]
            worth = _expect(tables, network, room) * share + points[direction]
            if worth > best_worth:
                best, best_worth = direction, worth
    return best


@compiled
def _expect(tables: Tables, network: _Network, room: _Room) -> float:
    """The worth of the best move on `room.next_board`, averaged over its new tile."""
    board = room.next_board
    after_twos, after_fours, empty = 0.0, 0.0, 0
    for cell in range(len(board)):
        if not board[cell]:
            empty += 1
            board[cell] = 1
            after_twos += _best_worth(tables, network, room)
            board[cell] = 2
            after_fours += _best_worth(tables, network, room)
            board[cell] = 0
    return (after_twos * (network.four_one_in - 1) + after_fours) / (network.four_one_in * empty)


@compiled
def _best_worth(tables: Tables, network: _Network, room: _Room) -> float:
    lanes, points, allowed, astray = room.next_options
    find_options(tables, room.next_board, room.next_options)
    stage = stage_of(room.next_board)
    best = 0.0
    for direction in range(len(points)):
        if allowed[direction]:
            value = _value(tables, network, lanes[direction], stage, room.indexes)
            best = max(best, points[direction] + (1 - network.astray_cost * astray[direction]) * value)
    return best


@compiled
def _value(tables: Tables, network: _Network, rows: Lines, stage: int, indexes: Indexes) -> float:
    find_indexes(tables, network.index_parts, rows, indexes)
    total = network.baselines[stage]
    for index in indexes:
        total += network.levels[network.codes[index]]
    poor = network.baselines[0] * POOR_SHARE
    return float(total if total >= poor else poor**2 / (2 * poor - total))
