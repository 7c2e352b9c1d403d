"""The course's goals, and the stored scores of the built-in bots."""

from functools import cache

import pytest

from twenty48.bots.runner import Bot, Output, play
from twenty48.lab.course import STEPS, built_in_scores, solution, starting_bot
from twenty48.lab.games import TEST_SEEDS, setup_of
from twenty48_console.bench.worker import BUILT_IN, built_in_source


@cache
def ends(code, seeds=TEST_SEEDS):
    bot, output = Bot(code), Output()
    return [[*play(bot.load(output), setup_of(seed), output)][-1].position for seed in seeds]


def test_each_solution_meets_its_goal_but_not_the_next():
    """The last one trains for long, and is left to the browser's test of the whole course."""
    for number, step in STEPS.items():
        assert number == len(STEPS) or step.is_met(ends(solution(number).code)), step.name
        assert number == 1 or not step.is_met(ends(solution(number - 1).code)), step.name


@pytest.mark.parametrize("number", STEPS)
def test_starting_code_runs_and_misses_its_goal(number):
    # The last step starts with a table that stays empty however long it trains.
    code = starting_bot(number).code.replace("150_000", "100")
    assert not STEPS[number].is_met(ends(code))


def test_one_letter_helps_in_the_very_first_game():
    before, after = starting_bot(1).code, solution(1).code
    assert sum(map(str.__ne__, before, after)) == 1
    assert ends(after)[0].score > 1.5 * ends(before)[0].score


def test_the_built_in_bots_still_score_as_stored():
    """Each one's shortest game stands for the rest. The learner would first train for minutes."""
    assert tuple(built_in_scores()) == BUILT_IN
    for name, scores in built_in_scores().items():
        assert len(scores) == len(TEST_SEEDS)
        if name != "learner":
            [end] = ends(built_in_source(name), (scores.index(min(scores)),))
            assert end.score == min(scores), f"{name} has changed: see docs/lab.md"
