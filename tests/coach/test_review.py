from collections.abc import Sequence
from functools import cache
from statistics import mean

import pytest

from tests.coach import plainly
from tests.coach.players import (
    Player,
    cells_of,
    coach_for,
    coach_player,
    corner_player,
    habit_player,
    play,
    random_player,
    sloppy_player,
    spoilt_game,
)
from tests.vectors import GOAL_THEN_LOST
from twenty48.coach.habits import Habit
from twenty48.coach.moments import Moment
from twenty48.coach.review import Plot, Review, review
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.learn import story
from twenty48.rules.position import Position, parse_setup, start, walk
from twenty48.rules.recording import Recording
from twenty48.rules.rulesets import BOARDS, CLASSIC

SETUP = parse_setup("classic-4-1")
# Beside Left, Up lifts the biggest tile on the first, and is no plain fault on the second.
LIFTS = ". . . . / . . . . / 4 4 2 . / 256 64 16 ."
TIDIES = ". . . . / . . . . / . . . . / 2 2 . ."


def reviewed(recording: Recording) -> Review:
    return finish(review(coach_for(recording.setup.board), recording))


def goal_move(recording: Recording) -> int:
    setup, moves = recording.setup, recording.moves
    return next(after.moves for after in walk(setup, start(setup), moves) if max(after.cells) >= setup.goal)


@cache
def lost_games() -> list[tuple[Review, list[Position]]]:
    players = [corner_player, random_player(1), sloppy_player(habit_player(SETUP.board), 1, 5)]
    games = [play(parse_setup(f"classic-4-{seed}"), player, 1000) for player in players for seed in range(3)]
    return [(reviewed(recording), positions) for recording, positions in games]


def test_a_lift_that_is_never_mended_is_the_turning_point() -> None:
    spoilt = (spoilt_game(parse_setup(f"classic-4-{seed}"), 100, 125) for seed in range(20))
    recording, lift = next(filter(None, spoilt))
    verdict = reviewed(recording)
    assert (verdict.turning_point.number, verdict.turning_point.habit) == (lift, Habit.CORNER)
    assert f"at move {lift} and never got" in story.plot_line(verdict)
    assert (verdict.weakest_habit, verdict.needs_guard) == (Habit.CORNER, True)


@pytest.mark.parametrize("board", BOARDS)
def test_the_coach_blames_none_of_its_own_moves(board: str) -> None:
    recording, _ = play(parse_setup(f"{board}-1"), coach_player(board), most_moves=80)
    verdict = reviewed(recording)
    assert (verdict.plot, verdict.slips, verdict.accuracy) == (Plot.FAULTLESS, [], 1)
    assert verdict.best_moves == recording.moves


def test_a_game_lost_with_no_slip_was_unlucky() -> None:
    recording, positions = play(parse_setup("classic-3-9"), coach_player("classic-3"), most_moves=200)
    assert len(recording.moves) < 200 and max(positions[-1].cells) < recording.setup.goal
    verdict = reviewed(recording)
    assert (verdict.plot, verdict.turning_point) == (Plot.UNLUCKY, None)


def test_a_won_game_has_a_closest_call_and_no_turning_point() -> None:
    setup, moves = GOAL_THEN_LOST.setup, GOAL_THEN_LOST.recording.moves
    verdict = reviewed(Recording(setup, moves[: goal_move(GOAL_THEN_LOST.recording)]))
    assert (verdict.plot, verdict.turning_point, verdict.is_lost) == (Plot.WON, None, False)
    assert verdict.moment.position.cells.count(0) == 0
    assert max(verdict.moment.position.cells) < setup.goal


@pytest.mark.parametrize("careless", [corner_player, random_player(1)])
def test_a_game_that_is_lost_after_the_goal_is_reviewed_for_its_loss(careless: Player) -> None:
    setup, moves = GOAL_THEN_LOST.setup, GOAL_THEN_LOST.recording.moves
    won_at = goal_move(GOAL_THEN_LOST.recording)

    def player(position: Position, legal: Sequence[str]) -> str:
        return moves[position.moves] if position.moves < won_at else careless(position, legal)

    verdict = reviewed(play(setup, player, 1000)[0])
    assert (verdict.biggest, verdict.is_lost) == (setup.goal, True)
    assert verdict.turning_point.number > won_at
    assert verdict.turning_point.is_explained


def test_the_turning_point_is_seldom_the_last_move() -> None:
    last = [verdict.turning_point.number == positions[-1].moves for verdict, positions in lost_games()]
    assert mean(last) < 0.25


def test_each_story_is_true_of_its_game() -> None:
    for verdict, positions in lost_games():
        boards, point = [position.cells for position in positions], verdict.turning_point
        assert point.position == positions[point.number - 1]
        assert point in verdict.worst_slips(3)
        assert point.is_explained
        assert verdict.weakest_habit is point.habit or not point.habit
        assert str(max(boards[-1])) in story.praise_line(verdict)
        cornered = [plainly.is_cornered(cells) for cells in boards if max(cells) >= 32]
        assert ("mostly kept your corner" in story.praise_line(verdict)) == (mean(cornered) > 0.8)
        last_in = max(
            (moves for moves, cells in enumerate(boards) if plainly.is_cornered(cells)), default=None
        )
        if "never got" in story.plot_line(verdict):
            assert point.number == last_in + 1
            assert max(boards[point.number]) == max(boards[last_in])
            assert plainly.is_needless_lift(CLASSIC, boards[last_in], boards[point.number])
    assert {Plot.CORNER_LOST, Plot.TURNED} <= {verdict.plot for verdict, _ in lost_games()}


@pytest.mark.parametrize("board", ["classic-4", "cascade-4"])
def test_the_figure_ranks_care_above_mashing_and_that_above_random_play(board: str) -> None:
    def accuracy(player: Player) -> float:
        return mean(
            reviewed(play(parse_setup(f"{board}-{seed}"), player, 150)[0]).accuracy for seed in range(2)
        )

    assert accuracy(habit_player(board)) > accuracy(corner_player) > accuracy(random_player(1))


def moment_at(picture: str, played: str) -> Moment:
    coach, cells = coach_for(SETUP.board), cells_of(picture)
    worths = finish(coach.weigh(cells))
    return Moment(SETUP, Position(cells, 0, 0), played, {move: coach.cost(worths, move) for move in worths})


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("L", "Well found! It keeps the 256 in its corner."),
        ("U", "That is what you played. That move leaves the biggest tile out of its corner."),
        ("R", "Not quite. That move leaves the biggest tile out of its corner."),
    ],
)
def test_a_try_at_a_moment_is_told_whether_it_is_right_and_why(move: str, verdict: str) -> None:
    moment = moment_at(LIFTS, played="U")
    assert moment.is_slip
    assert story.Puzzle(moment).after_trying(move).line == verdict


@pytest.mark.parametrize(
    ("picture", "cost", "is_slip"),
    [(LIFTS, 0.2, False), (LIFTS, 0.3, True), (TIDIES, 0.3, False), (TIDIES, 1.0, True)],
)
def test_a_plain_fault_is_a_slip_at_a_lower_cost(picture: str, cost: float, is_slip: bool) -> None:
    assert Moment(SETUP, Position(cells_of(picture), 0, 0), "U", {"L": 0, "U": cost}).is_slip == is_slip


def test_a_game_without_moves_has_nothing_to_fault() -> None:
    verdict = reviewed(Recording(SETUP, ""))
    assert (verdict.accuracy, verdict.turning_point, story.praise_line(verdict)) == (1, None, "")


def test_an_illegal_move_is_named() -> None:
    with pytest.raises(Twenty48Error, match="Move 1"):
        reviewed(Recording(SETUP, "X"))


def test_progress_rises_through_the_game() -> None:
    recording, _ = play(SETUP, corner_player, most_moves=20)
    shares = list(review(coach_for(SETUP.board), recording))
    assert len(shares) >= 20
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1
