"""Undo, the goal, endings and time, as a session reports them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import CHRISTMAS, Player, only, seeded
from tests.vectors import (
    CASCADE_LOST,
    CASCADE_WON,
    DAILY_PAST_4096,
    GOAL_ON_LAST_MOVE,
    GOAL_THEN_LOST,
    MARATHON,
    quick_daily,
)
from twenty48.play.events import Achieved, BiggerTile, Blocked, Command, Ending, GoalReached, Undone
from twenty48.play.modes import daily_slot
from twenty48.records.achievements import Achievement
from twenty48.rules.history import History
from twenty48.rules.position import Position, replay
from twenty48.rules.rulesets import BOARDS

UNDO, EXTRA_UNDO, NEW_GAME = Command.UNDO, Command.EXTRA_UNDO, Command.NEW_GAME


def wins(events) -> list[bool]:
    return [ending.game.is_won for ending in only(Ending, events)]


def test_move_that_changes_nothing_is_no_move() -> None:
    player = Player().begin(quick_daily("2026-12-21"))
    before = player.position
    assert player.move("L") == [Blocked("L")]
    assert player.do(UNDO) == []
    assert (player.position, player.game.undos_left) == (before, 3)


def test_three_undos_in_a_row_and_no_fourth() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 20)
    assert player.do(UNDO, UNDO, UNDO, UNDO) == [Undone(2), Undone(1), Undone(0)]
    assert player.position == replay(GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves[:17])
    player.do(NEW_GAME)
    assert player.game.undos_left == 3


@seeded(40)
@given(st.sampled_from(list(BOARDS)), st.integers(0, 1000), st.integers(3, 20), st.integers(1, 3))
def test_undo_then_redo_brings_the_same_tiles(board: str, luck: int, moves: int, undos: int) -> None:
    player = Player(luck=luck).open(board)
    player.wander(moves)
    reached, letters = player.position, player.game.history.moves
    player.do(*[UNDO] * undos)
    assert player.position.moves == reached.moves - undos
    player.move(letters[-undos:])
    assert player.position == reached


def test_ad_break_earns_one_more_undo_once() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 20)
    player.do(UNDO, UNDO, UNDO)
    player.reload()
    assert player.game.can_earn_undo
    assert player.do(EXTRA_UNDO) == [Undone(0)]
    assert player.position == replay(GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves[:16])
    player.wander(5)
    player.reload()
    assert not player.game.can_earn_undo
    assert player.do(EXTRA_UNDO, UNDO) == []


def test_extra_undo_that_is_not_on_offer_spends_no_free_one() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 20)
    assert player.do(EXTRA_UNDO) == []
    assert (player.position.moves, player.game.undos_left) == (20, 3)


def test_no_extra_undo_on_the_daily_board() -> None:
    player = Player().open(daily_slot(CHRISTMAS))
    player.wander(10)
    player.do(UNDO, UNDO, UNDO)
    assert not player.game.can_earn_undo
    assert player.do(EXTRA_UNDO) == []


def test_undo_takes_back_no_record() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[128])
    best = player.position.score
    player.do(UNDO)
    assert player.position.score < best
    assert (player.in_play.best, player.category("classic-3").tile) == (best, 128)
    assert only(Achieved, player.move(GOAL_THEN_LOST.moves[player.position.moves])) == []


def test_goal_is_announced_once_despite_undo_and_reload() -> None:
    goal_move = GOAL_THEN_LOST.first_made[512]
    player = Player()
    assert only(GoalReached, player.play(GOAL_THEN_LOST, goal_move - 1)) == []
    assert only(GoalReached, player.move(GOAL_THEN_LOST.moves[goal_move - 1])) == [GoalReached(512)]
    player.do(UNDO)
    player.reload()
    assert only(GoalReached, player.move(GOAL_THEN_LOST.moves[goal_move - 1 :])) == []


def test_records_keep_rising_after_the_goal() -> None:
    player = Player()
    events = player.play(DAILY_PAST_4096)
    assert only(GoalReached, events) == [GoalReached(2048)]
    assert [each.tile for each in only(BiggerTile, events) if each.is_past_goal] == [4096]
    assert player.category("daily")[:5] == (1, 44872, 44872, 4096, [44872])
    assert sorted(event.achievement for event in only(Achieved, events)) == [
        ("dailies", 1),
        ("games", 1),
        ("score", 10_000),
        ("score", 25_000),
        *(("tile", 2**power) for power in range(7, 13)),
    ]


def test_goal_on_the_last_move_is_told_and_credited_with_the_end() -> None:
    player = Player()
    player.play(GOAL_ON_LAST_MOVE, -1)
    events = player.move(GOAL_ON_LAST_MOVE.moves[-1])
    assert (only(GoalReached, events), wins(events)) == ([GoalReached(512)], [False])
    assert only(Achieved, events) == [Achieved(Achievement("tile", 512)), Achieved(Achievement("games", 1))]
    assert player.category("classic-3")[:5] == (1, 4020, 4020, 512, [4020])
    player.reload()
    assert player.game.last_move_made_goal


def test_game_that_ends_twice_counts_once_with_its_new_score() -> None:
    player = Player()
    player.play(GOAL_ON_LAST_MOVE)
    player.do(UNDO, UNDO, UNDO)
    assert player.game.is_under_way
    player.wander(order="URDL")
    score = player.position.score
    assert score != GOAL_ON_LAST_MOVE.score
    player.do(NEW_GAME)
    page = player.category("classic-3")
    assert (page.games, page.average, page.recent_scores) == (1, score, [score])
    assert [game.score for game in player.profile.replays.recent()] == [score]


def test_cascade_goal_ends_the_game_with_no_undo() -> None:
    player = Player()
    events = player.play(CASCADE_WON)
    assert (only(GoalReached, events), wins(events)) == ([GoalReached(2048)], [True])
    assert player.do(UNDO, EXTRA_UNDO) == []
    assert only(Achieved, events) == []
    assert (player.category("cascade-4").best, player.overall().best) == (82400, 0)


def test_lost_cascade_can_be_undone() -> None:
    player = Player()
    assert wins(player.play(CASCADE_LOST)) == [False]
    assert player.do(UNDO) == [Undone(2)]


def test_tiles_beyond_131072_are_made_and_saved() -> None:
    player = Player().open("classic-4")
    huge = Position((131072, 131072, *[0] * 14), 0, 0)
    player.profile.games.save(player.game._replace(history=History(player.game.setup, huge)))
    player.move("L")
    player.reload()
    assert (player.position.cells[0], player.position.score) == (262144, 262144)
    assert (player.category("classic-4").tile, player.troubles) == (262144, [])


def test_giving_up_is_worth_a_question_from_ten_moves_until_the_end() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 9)
    assert not player.game.is_worth_asking
    player.move(GOAL_THEN_LOST.moves[9])
    assert player.game.is_worth_asking
    player.move(GOAL_THEN_LOST.moves[10:])
    assert not player.game.is_worth_asking


def test_each_board_keeps_its_own_game() -> None:
    player = Player()
    positions = {}
    for moves, board in enumerate(BOARDS, start=3):
        player.open(board).wander(moves)
        positions[board] = player.position
    player.reload()
    assert {board: player.open(board).position for board in BOARDS} == positions


def test_undo_reaches_back_across_a_sealed_chunk() -> None:
    player = Player()
    player.play(MARATHON, 516)
    assert f"moves.{player.game.id}.0" in player.store.texts
    for command in (UNDO, UNDO, UNDO, EXTRA_UNDO):
        player.reload()
        player.do(command)
    player.reload()
    assert player.position == replay(MARATHON.setup, MARATHON.moves[:512])
    assert player.profile.games.recording(player.game) == (
        MARATHON.setup,
        MARATHON.moves[:512],
        4,
        False,
    )


@pytest.mark.parametrize(
    ("gaps", "seconds"),
    [([5, 7, 0.5, 0.5], 13), ([1, 3600, 1], 62), ([10, -500, 10], 20)],
    ids=["from before the first move", "a minute with no input stops it", "the clock is set back"],
)
def test_time_played(gaps: list[float], seconds: int) -> None:
    player = Player().open("classic-4")
    for gap in gaps:
        player.now += gap
        player.wander(1)
    assert player.overall().seconds == seconds
    player.do(NEW_GAME)
    assert player.overall().seconds == seconds


def test_time_stops_while_the_board_is_away_and_after_the_end() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 10)
    player.now += 4
    player.in_play.pause()
    player.now += 30
    player.reload()
    player.now += 5
    player.move(GOAL_THEN_LOST.moves[10:])
    player.now += 20
    player.do(NEW_GAME)
    assert player.overall().seconds == 9
