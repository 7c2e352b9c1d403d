"""Every sentence of a drill is true of the board under it, wherever the hints lead and one move aside."""

from itertools import pairwise

import pytest

from tests.coach import plainly
from twenty48.learn.drills import DRILLS, Aim, Outcome
from twenty48.learn.lessons import EXAMPLES, DrillAttempt
from twenty48.rules.rulesets import CLASSIC

STREAMS = range(4)
BOTTOM_LEFT = 12


def keeps_corner(cells, move):
    return plainly.slides(CLASSIC, cells)[move][BOTTOM_LEFT] >= cells[BOTTOM_LEFT]


def is_reached(drill, position):
    cells = position.cells
    return {
        Aim.MAKE: max(cells) >= drill.target,
        Aim.FILL: min(cells[-4:]) >= drill.target,
        Aim.CLEAR: 16 - cells.count(0) <= drill.target,
        Aim.CORNER: plainly.is_cornered(cells),
        Aim.HOLD: position.moves == drill.moves and cells[BOTTOM_LEFT] == max(cells),
    }[drill.aim]


def is_true(line, drill, before, move, position):
    """Of `position`, to which `move` has led from `before`. An unknown sentence raises."""
    cells, row = position.cells, position.cells[-4:]
    legal = plainly.slides(CLASSIC, cells)
    slid = plainly.slides(CLASSIC, before).get(move)

    def falls_short(habit):
        marks = {way: plainly.standing(CLASSIC, before, after)[habit] for way, after in options.items()}
        return marks[move] < max(marks.values())

    options = plainly.slides(CLASSIC, before)
    is_full, has_merge = all(row), any(left == right for left, right in pairwise(row))
    right_is_worse_than_up = set(legal) == {"R", "U"} and keeps_corner(cells, "U") > keeps_corner(cells, "R")
    claims = {
        "Well done!": lambda: is_reached(drill, position),
        "You reached the goal, but lost": lambda: (
            is_reached(drill, position) and not plainly.corner_stays(before, slid)
        ),
        "That move ends the game.": lambda: not legal,
        "You have used up": lambda: position.moves == drill.moves and not is_reached(drill, position),
        "That move leaves the biggest tile out": lambda: not plainly.corner_stays(before, slid),
        "That move risks the end": lambda: legal and plainly.can_end_by_next_move(CLASSIC, slid),
        "After that move, a new tile can force": lambda: plainly.can_be_forced_out(CLASSIC, slid),
        "That move pushes a big tile": lambda: plainly.chain(slid, 16) < plainly.chain(before, 16),
        "That move misses a chance to build": lambda: falls_short("ahead"),
        "That move leaves the edge": lambda: not all(slid[-4:]) and falls_short("row"),
        "That move misses a chance to clear": lambda: falls_short("tidy"),
        "Get your biggest tile back": lambda: not plainly.is_cornered(cells),
        "Careful: the bottom row": lambda: is_full and has_merge and not keeps_corner(cells, "R"),
        "Careful: this time right": lambda: right_is_worse_than_up,
        "Keep your biggest tile in one corner.": lambda: not right_is_worse_than_up,
        "Fill the biggest tile’s row": lambda: 0 < cells[BOTTOM_LEFT] < cells[BOTTOM_LEFT - 4] == max(cells),
        "Fill the row": lambda: not is_full or "R" not in legal or keeps_corner(cells, "R"),
    }
    for opening, claim in claims.items():
        if line.startswith(opening):
            return claim()
    # The other lessons' advice names no move, and speaks of a corner that is held or is the goal.
    assert line == EXAMPLES[drill.lesson].advice
    return plainly.is_cornered(cells) or drill.aim is Aim.CORNER


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: f"{drill.lesson.value}-{drill.target}")
def test_every_sentence_is_true_and_a_hint_is_never_blamed(drill):
    for seed in STREAMS:
        attempt = DrillAttempt(drill, seed)
        assert is_true(attempt.line, drill, drill.cells, None, attempt.history.position)
        while attempt.verdict.outcome is Outcome.GOES_ON:
            cells = attempt.history.position.cells
            legal = plainly.slides(CLASSIC, cells)
            for move in legal:
                attempt.move(move)
                assert is_true(attempt.line, drill, cells, move, attempt.history.position), (cells, move)
                attempt.undo()
            attempt.hint()
            assert attempt.move(attempt.arrow)
            is_forced_out = not any(plainly.corner_stays(cells, after) for after in legal.values())
            assert is_forced_out or not attempt.verdict.broken, cells
