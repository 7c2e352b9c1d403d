"""The list of positions with a cursor."""

from tests.vectors import GOAL_THEN_LOST
from twenty48.rules.position import Position, replay, start
from twenty48.rules.trail import Trail

SETUP, MOVES = GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves
LONE_TILE = (2, 0, 0, 0, 0, 0, 0, 0, 0)


def played(moves):
    trail = Trail(SETUP, start(SETUP))
    for direction in moves:
        trail.move(direction)
    return trail


def test_moves_get_the_tiles_of_the_game_with_that_seed():
    trail = played(MOVES)
    assert trail.position == replay(SETUP, MOVES)
    assert trail.is_over


def test_undo_and_redo_go_all_the_way_and_no_further():
    trail = played(MOVES)
    assert [trail.undo() for _ in range(len(MOVES) + 1)] == [True] * len(MOVES) + [False]
    assert trail.position == trail.first
    assert [trail.redo() for _ in range(len(MOVES) + 1)] == [True] * len(MOVES) + [False]
    assert trail.position == replay(SETUP, MOVES)


def test_an_edit_is_a_step_that_keeps_the_score():
    trail = played(MOVES[:20])
    before = trail.position
    trail.edit(LONE_TILE)
    assert trail.position == Position(LONE_TILE, before.score, before.moves)
    assert trail.undo() and trail.position == before


def test_a_new_step_drops_those_that_were_undone():
    trail = played(MOVES[:20])
    trail.seek(5)
    trail.move(MOVES[5])
    assert trail.steps == 6
    assert not trail.can_redo


def test_a_swipe_that_changes_nothing_is_no_step():
    trail = Trail(SETUP, Position(LONE_TILE, 0, 0))
    assert trail.move("L") is None
    assert not trail.can_undo
