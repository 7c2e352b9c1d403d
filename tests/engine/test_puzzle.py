"""Which moves solve "find the move", and what the others are told."""

import pytest

from tests.coach.players import cells_of
from twenty48.coach.moments import Moment
from twenty48.coach.wording import why_worse_line
from twenty48.learn.story import Puzzle
from twenty48.rules.position import Position, parse_setup

SETUP = parse_setup("classic-4-100")
LIFTED = cells_of("2 . . 8 / . 4 8 16 / 2 4 32 2 / 32 8 4 16")


def tried(cells, played, move, **costs):
    return Puzzle(Moment(SETUP, Position(cells, 0, 0), played, costs)).after_trying(move)


def test_a_move_that_mends_the_named_fault_is_accepted():
    puzzle = tried(LIFTED, "U", "D", L=0, U=5, R=0.42, D=0.47)
    assert puzzle.answer == "D"
    assert puzzle.line.startswith("Well found!")


@pytest.mark.parametrize("cost", [1.5, 6])
def test_a_move_that_mends_it_with_another_slip_is_not(cost):
    puzzle = tried(LIFTED, "U", "D", L=0, U=5, R=0.42, D=cost)
    assert puzzle.answer is None
    assert puzzle.line.startswith("Not quite. ")
    assert puzzle.line.endswith(why_worse_line(puzzle.moment, "D"))
    assert "out of its corner" not in puzzle.line


def test_a_try_that_leaves_no_move_is_not_said_to_risk_the_end():
    cells = cells_of("2 2 8 16 / 16 4 32 8 / 32 8 16 4 / 128 64 32 16")
    assert tried(cells, "L", "L", L=50, R=0).line == "That is what you played. That move ends the game."
