"""The Python interface that docs/interface.md promises."""

import doctest
import re
from pathlib import Path

import numpy as np
import pytest

import twenty48
from tests.vectors import CASCADE_WON, GOAL_THEN_LOST
from twenty48 import (
    CASCADE,
    CLASSIC,
    Position,
    Setup,
    Twenty48Error,
    advance,
    legal_moves,
    replay,
    slide,
    start,
)

ROOT = Path(__file__).parents[2]
CATEGORIES = {page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
SETUP = Setup(CLASSIC, 4, 1)
TOP_ROW = Position((2, 4, 8, 16, *[0] * 12), 0, 6)


def test_the_public_names_are_the_documented_ones():
    table = CATEGORIES["interface.md"].partition("| Name in `twenty48`")[2].partition("\n\n")[0]
    documented = re.findall(r"`(\w+)[`(]", " ".join(row.split("|")[1] for row in table.splitlines()[2:]))
    assert sorted(documented) == sorted(twenty48.__all__)


@pytest.mark.parametrize("name", sorted(name for name, text in CATEGORIES.items() if ">>> " in text))
def test_the_examples_of_a_page_run_as_shown(name):
    examples = doctest.DocTestParser().get_doctest(CATEGORIES[name], {}, name, name, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("game", [GOAL_THEN_LOST, CASCADE_WON], ids=["classic", "cascade"])
def test_a_known_game_can_be_played_move_by_move(game):
    position = start(game.setup)
    for move in game.moves:
        assert move in legal_moves(game.setup, position)
        position = advance(game.setup, position, move)
    assert position == Position(game.cells, game.score, len(game.moves))
    assert legal_moves(game.setup, position) == ""
    with pytest.raises(Twenty48Error, match="after the game's end"):
        advance(game.setup, position, "L")


def test_legal_moves_come_in_a_fixed_order():
    assert legal_moves(SETUP, Position((0, 0, 0, 0, 0, 2, *[0] * 10), 0, 0)) == "LURD"
    assert legal_moves(SETUP, TOP_ROW) == "D"


def test_slide_adds_no_tile_and_finds_the_size_itself():
    assert slide(CLASSIC, (2, 2, 4, *[0] * 6), "L") == ((4, 4, 0, *[0] * 6), 4)
    assert slide(CASCADE, (2, 2, 4, *[0] * 13), "L") == ((8, *[0] * 15), 200)


def test_rules_may_be_given_by_name():
    named = Setup("classic", 4, 1)
    assert replay(named, "LURD") == replay(SETUP, "LURD")
    assert advance(named, start(named), "L") == replay(SETUP, "L")
    assert slide("cascade", TOP_ROW.cells, "D") == slide(CASCADE, TOP_ROW.cells, "D")


def test_numpy_numbers_come_back_as_plain_ones():
    cells, points = slide(CLASSIC, np.array([2**40, 2**40, *[0] * 7]), "R")
    assert {type(number) for number in (*cells, points)} == {int}
    assert replay(Setup(CLASSIC, np.int64(4), np.uint64(1)), "LURD") == replay(SETUP, "LURD")


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (start, [Setup(CASCADE, 5, 0)], "no board “cascade-5”"),
        (start, [Setup(CLASSIC, 4, -1)], "seed “-1”"),
        (start, [Setup(CLASSIC, 4, 1.0)], "seed “1.0”"),
        (start, [Setup("chess", 4, 1)], "no rules 'chess'"),
        (start, ["classic-4-1"], "not a Setup"),
        (replay, [Setup(CLASSIC, 4, 2**64), ""], f"seed “{2**64}”"),
        (advance, [SETUP, TOP_ROW, "L"], r"Move 7 \(L\) changes nothing"),
        (advance, [SETUP, TOP_ROW._replace(cells=list(TOP_ROW.cells)), "L"], "changes nothing"),
        (advance, [SETUP, TOP_ROW, "left"], "'left', not one of L, U, R and D"),
        (advance, [SETUP, TOP_ROW, ""], "'', not one of"),
        (advance, [SETUP, TOP_ROW, None], "None, not one of"),
        (advance, [Setup(CLASSIC, 3, 1), TOP_ROW, "D"], "has 9 cells in one flat sequence, not 16"),
        (legal_moves, [SETUP, TOP_ROW.cells], "not a Position"),
        (slide, [CLASSIC, [2] * 15, "L"], "No classic board has 15 cells"),
        (slide, [CLASSIC, [], "L"], "No classic board has 0 cells"),
        (slide, [CASCADE, [2] * 9, "L"], "No cascade board has 9 cells"),
        (slide, [CLASSIC, [3] * 9, "L"], "must be 0 or a tile"),
        (slide, [CLASSIC, [[2] * 3] * 3, "L"], "one flat sequence"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(function, arguments, cause):
    with pytest.raises(Twenty48Error, match=cause):
        function(*arguments)
