"""The fast search and network give the same numbers as their definitions, written out plainly."""

from statistics import mean

import pytest

from tests.coach.players import (
    Player,
    cells_of,
    coach_for,
    coach_player,
    corner_player,
    play,
    random_player,
    shipped_weights,
)
from twenty48.coach.corner import CornerRule, is_astray
from twenty48.coach.heuristic import Heuristic
from twenty48.coach.network import SHAPES, STAGE_WIDTH, Network, Weights, unpack_weights
from twenty48.coach.search import Evaluator, Search, scale_down
from twenty48.coach.steps import finish
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import Setup, parse_setup
from twenty48.rules.rulesets import BOARDS
from twenty48.rules.slide import LineCache, slide


def weights_of(board: str) -> Weights:
    return finish(unpack_weights(shipped_weights(board) or b"", SHAPES[board].weight_count))


def evaluator_of(board: str) -> Evaluator:
    return Network(SHAPES[board], weights_of(board)) if board in SHAPES else Heuristic(*BOARDS[board])


def rows_of(cells: Cells, size: int) -> list[Cells]:
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def last_boards(setup: Setup, player: Player, count: int, every: int) -> list[Cells]:
    """From one game, up to its end: that is where moves run out."""
    _, positions = play(setup, player, 400)
    return [position.cells for position in positions[::-every][:count]]


def plain_worths(setup: Setup, evaluator: Evaluator, cells: Cells, depth: int) -> dict[str, float]:
    worths, slid = {}, {}
    for direction in DIRECTIONS:
        after, points = slide(setup.rules, setup.size, cells, direction)
        if after != cells:
            slid[direction] = after
            kept = 1 - evaluator.astray_cost * is_astray(setup.size, after)
            mean = plain_mean(setup, evaluator, after, depth - 1)
            worths[direction] = points * evaluator.point_worth + kept * mean
    barred = CornerRule(setup.rules, setup.size).barred(cells, slid)
    for direction in barred:
        best_allowed = max(worth for move, worth in worths.items() if move not in barred)
        worths[direction] = min(worths[direction], 0.95 * best_allowed)
    return worths


def plain_mean(setup: Setup, evaluator: Evaluator, after: Cells, depth: int) -> float:
    if depth == 0:
        return evaluator.value(rows_of(after, setup.size))
    total = 0.0
    for cell in (cell for cell, tile in enumerate(after) if not tile):
        for tile, times in ((2, setup.rules.four_one_in - 1), (4, 1)):
            worths = plain_worths(setup, evaluator, (*after[:cell], tile, *after[cell + 1 :]), depth)
            total += times * max(worths.values(), default=0)
    return total / setup.rules.four_one_in / after.count(0)


@pytest.mark.parametrize(
    ("board", "depth", "count", "every"),
    [
        *((board, depth, 25, 3) for board in BOARDS for depth in (1, 2)),
        ("classic-3", 4, 5, 1),
        ("classic-4", 3, 6, 1),
        ("cascade-4", 3, 6, 1),
    ],
)
def test_the_search_is_expectimax(board: str, depth: int, count: int, every: int) -> None:
    setup, evaluator = parse_setup(f"{board}-5"), evaluator_of(board)
    search = Search(setup.rules, setup.size, evaluator)
    untidy, cornered = (
        last_boards(setup, player, count, every) for player in (random_player(1), corner_player)
    )
    for cells in untidy + cornered:
        expected = plain_worths(setup, evaluator, cells, depth)
        assert finish(search.worths(cells, depth)) == pytest.approx(expected, rel=1e-9)


CORNER_BOARDS = [board for board in BOARDS if board not in ("classic-3", "classic-7")]


@pytest.mark.parametrize("board", CORNER_BOARDS)
def test_a_barred_move_is_worth_something_but_clearly_less_than_the_best(board):
    setup = parse_setup(f"{board}-5")
    cells = (64, 8, 4, *[0] * (setup.size**2 - 4), 2)
    worths = finish(coach_for(board).weigh(cells))
    assert list(worths) == list("LURD")
    assert all(0 < worths[lift] <= 0.95 * max(worths["L"], worths["U"]) for lift in "RD")


def test_the_coach_leaves_the_corner_rather_than_lose():
    worths = finish(coach_for("classic-4").weigh(cells_of("512 8 8 32 / 4 32 64 8 / 8 16 4 32 / 4 32 64 8")))
    points_of_the_merge = 16
    assert worths["R"] > worths["L"] == points_of_the_merge


@pytest.mark.parametrize("board", CORNER_BOARDS)
def test_the_coach_keeps_a_corner_in_its_own_game(board):
    setup = parse_setup(f"{board}-2")
    _, positions = play(setup, coach_player(board), most_moves=300)
    assert (
        mean(is_astray(setup.size, position.cells) for position in positions if max(position.cells) >= 128)
        < 0.1
    )


# On bigger boards this can take hundreds of moves (docs/coach.md).
@pytest.mark.parametrize("board", ["classic-4", "cascade-4"])
def test_the_coach_takes_over_untidy_games_and_soon_has_a_corner(board):
    untidy_moves, rescue_moves = 60, 50

    def astray_before_and_after(seed):
        stranger, coach = random_player(seed), coach_player(board)

        def player(position, legal):
            return (stranger if position.moves < untidy_moves else coach)(position, legal)

        _, positions = play(parse_setup(f"{board}-{seed}"), player, untidy_moves + rescue_moves)
        return [is_astray(4, position.cells) for position in (positions[:untidy_moves][-1], positions[-1])]

    before, after = zip(*map(astray_before_and_after, range(10)), strict=True)
    assert mean(before) >= 0.7
    assert mean(after) <= 0.3


@pytest.mark.parametrize("board", BOARDS)
def test_turning_or_mirroring_a_board_keeps_its_value(board: str) -> None:
    setup, evaluator = parse_setup(f"{board}-5"), evaluator_of(board)
    for cells in last_boards(setup, random_player(1), 10, 5):
        rows = rows_of(cells, setup.size)
        for image in (rows[::-1], [row[::-1] for row in rows], list(zip(*rows, strict=True))):
            assert evaluator.value(image) == pytest.approx(evaluator.value(rows))


def test_a_network_value_is_the_baseline_plus_the_weight_of_each_feature() -> None:
    shape, weights = SHAPES["classic-4"], weights_of("classic-4")
    ranks = (11, 9, 8, 6, 2, 3, 4, 5, 1, 0, 2, 0, 0, 0, 1, 0)
    cells = tuple(2**rank if rank else 0 for rank in ranks)
    expected = weights.baselines[sum(cells) // STAGE_WIDTH]
    for offset, strides in shape.features():
        index = offset + sum(rank * stride for rank, stride in zip(ranks, strides, strict=True))
        expected += weights.levels[weights.codes[index]]
    assert Network(shape, weights).value(rows_of(cells, 4)) == expected


@pytest.mark.parametrize(
    ("picture", "scaled"),
    [
        ("64 32 2 .", "64 32 2 ."),
        ("1024 512 512 8", "64 32 32 8"),
        ("128 64 32 4", "64 32 16 4"),
        ("256 128 64 32 16 8 4 2", "256 128 64 32 16 8 4 2"),
    ],
)
def test_scaling_down_keeps_tiles_apart_and_in_order(picture: str, scaled: str) -> None:
    assert scale_down(cells_of(picture), top_tile=64) == cells_of(scaled)


def test_a_line_cache_computes_once_and_stays_bounded() -> None:
    asked: list[Cells] = []

    def total(line: Cells) -> int:
        asked.append(line)
        return sum(line)

    cache = LineCache(total, limit=3)
    assert [cache[tile, tile] for tile in (2, 4, 2, 8, 16, 32)] == [4, 8, 4, 16, 32, 64]
    assert [line[0] for line in asked] == [2, 4, 8, 16, 32]
    assert len(cache) <= 3
