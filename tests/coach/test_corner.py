import pytest

from tests.coach.players import cells_of
from twenty48.coach.corner import CornerRule, is_astray
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.rulesets import BOARDS
from twenty48.rules.slide import slide

CASES = {
    "a lift, and a slide to another corner": ("classic-4", "32 4 . . / . 2 . . / . . . . / . . . .", "RD"),
    "a full row": ("classic-4", "2 4 8 64 / . 2 . . / . . . . / . . . .", "D"),
    "a merge that frees the row": ("classic-4", "4 4 8 64 / . 2 . . / . . . . / . . . .", "LD"),
    "a bigger tile made elsewhere": ("classic-4", "32 4 2 8 / . . . . / . 32 32 . / . . . .", "LRD"),
    "too small a tile": ("classic-4", "16 4 . . / . 2 . . / . . . . / . . . .", ""),
    "no corner to keep": ("classic-4", ". 64 . . / . 2 . . / . . . . / . . . .", ""),
    "no move that keeps it": ("classic-4", "64 4 . . / 4 2 . . / . . . . / . . . .", ""),
    "keeping it would lose": ("classic-4", "512 8 8 32 / 4 32 64 8 / 8 16 4 32 / 4 32 64 8", ""),
    "a win": ("cascade-4", "1024 1024 . . / . 2 . . / . . . . / . . . .", "D"),
    "a big board": ("classic-5", ". . . . . / . . . . . / . . 2 . . / . . . . . / . . . . 64", "LU"),
    "the small board": ("classic-3", "64 4 . / . 2 . / . . .", ""),
}


@pytest.mark.parametrize("case", CASES)
def test_a_move_is_barred_only_where_another_keeps_the_corner(case):
    board, picture, barred = CASES[case]
    cells = cells_of(picture)
    slid = {move: after for move in DIRECTIONS if (after := slide(*BOARDS[board], cells, move)[0]) != cells}
    assert CornerRule(*BOARDS[board]).barred(cells, slid) == list(barred)


@pytest.mark.parametrize(
    ("picture", "astray"),
    [
        ("16 32 . . / . . . . / . . . . / . . . .", True),
        ("8 16 . . / . . . . / . . . . / . . . .", False),
        (". 32 . . / . . . . / . . . . / 32 . . .", False),
    ],
)
def test_only_a_big_tile_in_no_corner_is_astray(picture, astray):
    assert is_astray(4, cells_of(picture)) is astray
