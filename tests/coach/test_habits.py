import pytest

from tests.coach import plainly
from tests.coach.players import cells_of, habit_player, play, varied_boards
from twenty48.coach.corner import CornerGuard
from twenty48.coach.habits import Choice, Habit
from twenty48.rules.position import parse_board, parse_setup
from twenty48.rules.rulesets import BIG_BOARDS, BOARDS, CASCADE, CLASSIC

SETUP = parse_setup("classic-4-1")
CORNERED = cells_of(". . . . / . . . . / . 2 . . / 64 16 4 .")


# The plain statement takes over a minute on the big boards.
@pytest.mark.parametrize("board", [board for board in BOARDS if board not in BIG_BOARDS])
def test_the_table_agrees_with_a_plain_statement_of_each_habit(board: str) -> None:
    rules, size = parse_board(board)
    seen = set()
    for cells in varied_boards(board):
        broken = Choice(rules, size, cells).broken
        assert broken == plainly.broken_habits(rules, cells), cells
        seen |= set(broken.values())
    assert seen == set(Habit) if size == 4 else Habit.TIDY in seen


@pytest.mark.parametrize(
    ("picture", "move", "habit"),
    [
        (". . . . / . . . . / . 2 . . / 64 16 4 .", "R", Habit.CORNER),
        (". . . . / . . . . / . 2 . . / 64 16 4 .", "U", Habit.CORNER),
        ("512 256 64 8 / 16 32 128 64 / 32 64 32 8 / 64 32 128 .", "D", Habit.SAFE),
        (". . . . / 4 . . . / . 8 2 . / 64 32 16 8", "D", Habit.ESCAPE),
        (". . . . / 2 . . . / 4 . . 16 / 128 64 32 16", "L", Habit.CHAIN),
        (". . . . / . . . . / 2 . 16 . / 128 64 32 16", "L", Habit.AHEAD),
    ],
)
def test_a_move_breaks_the_weightiest_habit_that_another_keeps(picture: str, move: str, habit: Habit) -> None:
    assert Choice(CLASSIC, 4, cells_of(picture)).broken[move] is habit


def test_a_forced_lift_breaks_nothing() -> None:
    assert Choice(CLASSIC, 4, cells_of(". . . . / . . . . / 2 4 2 4 / 64 32 16 8")).broken == {}


def test_a_move_keeps_only_the_habits_that_another_breaks() -> None:
    choice = Choice(CLASSIC, 4, CORNERED)
    assert choice.kept("D")[0] is Habit.CORNER
    assert Habit.SAFE not in choice.kept("D")
    assert choice.kept("U") == []


def test_a_winning_move_breaks_nothing() -> None:
    choice = Choice(CASCADE, 4, cells_of("1024 1024 . . / 2 . . . / . . . . / . . . ."))
    assert not {"L", "R"} & set(choice.broken)


def test_the_habits_alone_make_a_tile_that_mashing_does_not() -> None:
    _, positions = play(SETUP, habit_player(SETUP.board), most_moves=560)
    assert max(positions[-1].cells) == 1024


def test_the_guard_holds_a_needless_lift_back_once() -> None:
    guard = CornerGuard()
    assert [guard.holds_back(SETUP, CORNERED, move) for move in "UUU"] == [True, False, True]


def test_the_guard_holds_back_each_different_lift() -> None:
    guard = CornerGuard()
    assert [guard.holds_back(SETUP, CORNERED, move) for move in "URUL"] == [True, True, True, False]


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("classic-4-1", ". . . . / . . . . / . 2 . . / 32 16 4 ."),
        ("classic-4-1", ". . . . / . . . . / 2 4 2 4 / 64 32 16 8"),
        ("classic-4-1", ". . . . / . . . . / . 2 . . / 4 64 4 ."),
        ("classic-3-1", ". . . / . 2 . / 64 4 ."),
        ("classic-4-1", "64 4 . . / 8 2 64 . / . . 64 . / . . . ."),
    ],
    ids=["small tile", "forced", "in no corner", "3x3", "outgrown"],
)
def test_the_guard_lets_other_lifts_through(name: str, picture: str) -> None:
    assert not CornerGuard().holds_back(parse_setup(name), cells_of(picture), "U")
