"""The drills that ship, how a drill judges a move, and the lessons' examples."""

from random import Random

import pytest

from tests.coach.players import cells_of
from tools.drills import players
from tools.drills.recipes import RECIPES
from tools.drills.search import find
from tools.drills.trials import FEWEST_MOVES, LIMITS, measure, moves_to_pass, pass_rate
from twenty48.coach.corner import is_astray
from twenty48.coach.habits import FAULTS, Choice, Habit
from twenty48.coach.wording import fault_line
from twenty48.learn.course import DRILLS_IN_A_LESSON, Lesson
from twenty48.learn.drills import DRILLS, SIZE, Aim, Drill, Outcome, Verdict, drills_of, habit_of
from twenty48.learn.lessons import EXAMPLES, DrillAttempt, Walkthrough
from twenty48.rules.position import legal_moves
from twenty48.rules.rulesets import CLASSIC

OPEN_ROW = cells_of(". . . . / . . . 4 / 2 . . . / 64 32 8 .")
TWINS = cells_of(". . . . / . . . . / . . . . / 32 32 4 2")
FIRST_OF_EACH_AIM = {drill.aim: drill for drill in reversed(DRILLS)}


def after(drill, moves, seed=0):
    go = DrillAttempt(drill, seed)
    for move in moves:
        assert go.move(move), f"{move} is no move"
    return go


def shown(lesson):
    """The lesson's example, followed to its end."""
    example = Walkthrough(EXAMPLES[lesson])
    if example.is_at_mistake:
        example.move(example.arrow)
        example.undo()
    while example.arrow:
        assert example.move(example.arrow)
    return example


def test_every_habit_has_a_lesson_of_three_drills():
    assert {habit_of(lesson) for lesson in Lesson} == {*Habit, None}
    assert {len(drills_of(lesson)) for lesson in Lesson} == {DRILLS_IN_A_LESSON}


def test_the_drills_that_ship_follow_their_recipes():
    for drill, recipe in zip(DRILLS, RECIPES, strict=True):
        assert (drill.lesson, drill.aim, drill.target) == (recipe.lesson, recipe.aim, recipe.target)
        assert FEWEST_MOVES <= recipe.moves[0] <= drill.moves <= recipe.moves[1] <= 40


def test_the_eighth_lesson_makes_2048_from_1024_512_and_256():
    for drill in drills_of(Lesson.FINISH):
        assert (drill.target, drill.cells[-SIZE:-1]) == (2048, (1024, 512, 256))


@pytest.mark.parametrize("aim", [Aim.MAKE, Aim.HOLD])
def test_a_sample_of_drills_meets_the_pass_rates_on_all_streams(aim):
    rates = measure(FIRST_OF_EACH_AIM[aim])
    assert rates.are_good, rates


def test_a_drill_that_a_masher_passes_fails_the_check():
    assert not measure(Drill(Lesson.CORNER, TWINS, Aim.MAKE, 64, 5), range(5)).are_good


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: f"{drill.lesson.value}-{drill.target}")
def test_hints_lead_through_a_drill(drill):
    assert pass_rate(drill, players.hint_taker, range(10)) >= LIMITS.hint_taker - 0.2


def test_the_search_finds_the_drill_that_ships():
    number = next(number for number, recipe in enumerate(RECIPES) if recipe.moves == (3, 3))
    assert find(RECIPES[number])[0] == DRILLS[number]


def test_a_masher_goes_right_only_when_it_must():
    drill = Drill(Lesson.ROW, OPEN_ROW, Aim.HOLD, 64, 3)
    blocked = DrillAttempt(drill._replace(cells=cells_of(". . . . / . . . . / . . . . / 64 32 8 .")), 0)
    for masher in players.MASHERS:
        assert masher(drill, DrillAttempt(drill, 0).history.position, Random(0)) in "DL"
        assert masher(drill, blocked.history.position, Random(0)) == "R"
        assert moves_to_pass(blocked.drill, masher, seed=0) is None


def test_lifting_the_biggest_tile_stops_any_drill_at_once():
    for lesson in Lesson:
        go = after(Drill(lesson, OPEN_ROW, Aim.MAKE, 128, 20), "R")
        assert go.verdict == Verdict(Outcome.FAULT, Habit.CORNER)
        assert go.move("L") is None


def test_a_goal_reached_outside_the_corner_passes_and_says_both():
    drill = Drill(Lesson.FINISH, cells_of(". . . . / . . . . / . . . . / 1024 1024 4 2"), Aim.MAKE, 2048, 5)
    assert [(after(drill, move).verdict.outcome, after(drill, move).line) for move in "LR"] == [
        (Outcome.PASSED, "Well done!"),
        (Outcome.PASSED, "You reached the goal, but lost your corner."),
    ]


def test_a_full_row_with_a_merge_in_it_is_taught_as_the_exception():
    cells = cells_of(". . . . / . . . . / 4 . . . / 128 64 64 2")
    assert (
        "playing right would move your corner." in after(Drill(Lesson.ROW, cells, Aim.MAKE, 256, 9), "").line
    )


def test_right_with_the_row_full_gets_no_warning():
    cells = cells_of(". . . . / 2 2 . 8 / 16 . 8 8 / 256 128 64 8")
    assert after(Drill(Lesson.ROW, cells, Aim.FILL, 32, 9), "R").verdict == Verdict()


def test_the_first_lesson_warns_where_right_loses_the_corner_and_up_keeps_it():
    cells = cells_of("4 2 . . / 2 4 . . / 4 8 2 . / 128 64 32 .")
    assert after(Drill(Lesson.CORNER, cells, Aim.HOLD, 128, 9), "").line.startswith("Careful")


def test_a_drill_watches_only_its_own_habit_and_the_corner():
    board = EXAMPLES[Lesson.ESCAPE].cells
    assert after(Drill(Lesson.ESCAPE, board, Aim.HOLD, 128, 5), "D").verdict.broken is Habit.ESCAPE
    assert after(Drill(Lesson.CORNER, board, Aim.HOLD, 128, 5), "D").verdict == Verdict()


def test_a_finer_point_is_told_but_does_not_stop_the_drill():
    go = after(Drill(Lesson.ROW, cells_of(". . . . / . . . . / . . . 4 / 64 32 8 ."), Aim.FILL, 16, 20), "L")
    assert go.verdict == Verdict(Outcome.GOES_ON, Habit.ROW)


def test_a_forced_lift_fails_a_drill_that_is_to_keep_the_corner():
    blocked = cells_of(". . . . / . . . . / . . . . / 64 32 8 4")
    assert after(Drill(Lesson.SAFE, blocked, Aim.HOLD, 64, 1), "U").verdict.broken is Habit.CORNER


def test_the_last_move_ends_the_drill():
    assert (
        after(Drill(Lesson.CORNER, OPEN_ROW, Aim.MAKE, 128, 1), "D").verdict.outcome is Outcome.OUT_OF_MOVES
    )
    assert after(Drill(Lesson.CORNER, OPEN_ROW, Aim.HOLD, 64, 1), "D").verdict.outcome is Outcome.PASSED


def test_a_board_with_no_move_left_ends_the_drill():
    go = after(Drill(Lesson.CORNER, EXAMPLES[Lesson.SAFE].cells, Aim.HOLD, 128, 1), "L")
    assert go.verdict.outcome is Outcome.STUCK


def test_undo_takes_back_a_fault_and_its_move():
    go = after(Drill(Lesson.CORNER, OPEN_ROW, Aim.MAKE, 128, 20), "R")
    go.undo()
    assert (go.verdict, go.history.position) == (Verdict(), (OPEN_ROW, 0, 0))


@pytest.mark.parametrize("lesson", Lesson)
def test_an_example_shows_sound_moves(lesson):
    history = shown(lesson).history
    for steps, move in enumerate(EXAMPLES[lesson].moves):
        history.seek(steps)
        assert Choice(CLASSIC, SIZE, history.position.cells).broken.get(move) not in FAULTS


def test_an_example_takes_only_the_move_that_it_shows():
    example = Walkthrough(EXAMPLES[Lesson.AHEAD])
    assert [example.move(move) for move in "LUD"] == [None] * 3


@pytest.mark.parametrize("lesson", [Lesson.CORNER, Lesson.ROW])
def test_an_examples_mistake_loses_the_corner(lesson):
    example = Walkthrough(EXAMPLES[lesson])
    cells = example.move(example.arrow).position.cells
    assert example.verdict == Verdict(Outcome.FAULT, Habit.CORNER)
    assert is_astray(SIZE, cells)


@pytest.mark.parametrize(
    ("lesson", "ways_left", "line"),
    [(Lesson.ESCAPE, "U", fault_line(Habit.ESCAPE)), (Lesson.SAFE, "", "That move ends the game.")],
)
def test_an_examples_risk_comes_true(lesson, ways_left, line):
    example = Walkthrough(EXAMPLES[lesson])
    cells = example.move(example.arrow).position.cells
    assert example.line == line
    assert legal_moves(example.history.setup, cells) == ways_left


@pytest.mark.parametrize(
    ("lesson", "row"),
    [
        (Lesson.ROW, (64, 32, 8, 4)),
        (Lesson.CHAIN, (256,)),
        (Lesson.FINISH, (1024, 512, 512)),
        (Lesson.RECOVER, (2048,)),
        (Lesson.UNBLOCK, (2048, 512, 32, 32)),
        (Lesson.BEYOND, (2048, 1024, 512, 512)),
    ],
)
def test_an_example_ends_as_its_words_say(lesson, row):
    assert shown(lesson).history.position.cells[-SIZE:][: len(row)] == row
