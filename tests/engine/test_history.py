"""The one history: a first position, moves and a cursor."""

import random

import pytest

from tests.vectors import GAMES, GOAL_THEN_LOST
from twenty48 import Twenty48Error
from twenty48.coach.steps import finish
from twenty48.rules.history import History
from twenty48.rules.position import Position, replay, start, try_move, walk

SETUP, MOVES = GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves


def test_moves_get_the_tiles_of_the_game_with_that_seed():
    history = History(SETUP)
    assert all(map(history.move, MOVES))
    assert history.position == replay(SETUP, MOVES)
    assert history.is_over


def test_undo_and_redo_go_all_the_way_and_no_further():
    history = History(SETUP, moves=MOVES)
    assert [bool(history.redo()) for _ in range(len(MOVES) + 1)] == [True] * len(MOVES) + [False]
    assert history.position == replay(SETUP, MOVES)
    assert [history.undo() for _ in range(len(MOVES) + 1)] == [True] * len(MOVES) + [False]
    assert history.position == history.first


def test_a_swipe_that_changes_nothing_is_no_move():
    history = History(SETUP, Position((2, 0, 0, 0, 0, 0, 0, 0, 0), 0, 0))
    assert history.move("L") is None
    assert not history.can_undo


def test_it_and_its_copies_act_as_plain_lists_of_positions():
    rng, setup = random.Random(1), SETUP._replace(size=6)
    first = start(setup)._replace(score=50, moves=7)
    history, positions, copies = History(setup, first), [first], []
    for _ in range(1500):
        cursor, direction = history.cursor, rng.choice("LURD")
        if rng.random() < 0.02:
            copies.append((history.copy(), list(positions)))
            assert copies[-1][0] == history
            if history.seek(cursor - rng.randrange(70)):
                assert copies[-1][0] != history
        elif after := try_move(setup, positions[cursor], direction):
            history.move(direction)
            positions[cursor + 1 :] = [after]
        assert history.position == positions[history.cursor]
    assert len(positions) > 128
    for copy, expected in copies:
        assert [copy.at(at) for at in range(0, len(expected), 16)] == expected[::16]


@pytest.mark.parametrize("game", [game for game in GAMES.values() if len(game.moves) < 5000])
def test_loading_finds_the_biggest_tiles(game):
    history = History(game.setup, moves=game.moves)
    assert {tile: at for tile, at in finish(history.load()).items() if tile >= 128} == game.first_made
    assert history.last == (game.cells, game.score, len(game.moves))


def test_every_position_is_reached_even_if_loading_was_broken_off():
    positions = [start(SETUP), *walk(SETUP, start(SETUP), MOVES)]
    history = History(SETUP, moves=MOVES)
    assert 0 < next(history.load()) < 1
    assert [history.at(at) for at in range(-1, len(MOVES) + 2)] == [positions[0], *positions, positions[-1]]


def test_an_illegal_move_is_refused():
    with pytest.raises(Twenty48Error, match=f"Move {len(MOVES) + 1}"):
        finish(History(SETUP, moves=MOVES + "U").load())
