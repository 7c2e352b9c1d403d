"""Each board's ladder of tiles."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import Player, copy_of, instant, only, seeded
from tests.vectors import CASCADE_LOST, DAILY_PAST_4096, DATA, GOAL_THEN_LOST, MARATHON
from twenty48.daily.calendar import day_at
from twenty48.play.events import BiggerTile, Command, FirstTile
from twenty48.play.overview import rungs_of
from twenty48.play.wording import cheers
from twenty48.records.ladder import LADDERS, Ladder, next_goal
from twenty48.rules.position import parse_setup


def rungs(player, board="classic-3"):
    return {rung.tile: rung for rung in rungs_of(player.profile, board, day_at).rungs}


def on_day(day, *, luck=0):
    player = Player(luck=luck)
    player.now = instant(f"2026-12-{day}T12:00Z")
    return player


def first_release():
    return copy_of(json.loads((DATA / "profile-v1.json").read_text("utf-8")))


def test_each_board_cheers_its_own_first_512_once():
    player = Player()
    assert only(FirstTile, player.play(MARATHON, 260)) == [FirstTile(512, "classic-6")]
    assert only(FirstTile, player.play(GOAL_THEN_LOST)) == [FirstTile(512, "classic-3")]
    assert only(FirstTile, player.play(GOAL_THEN_LOST)) == []


def test_first_tile_past_the_goal_gets_one_cheer():
    happened = [BiggerTile(4096, is_past_goal=True), FirstTile(4096, "classic-4")]
    assert [each.words for each in cheers(happened)] == ["4×4: your first 4096!"]
    assert [each.words for each in cheers(happened[:1])] == ["You made 4096!"]


def test_tile_keeps_the_day_on_which_it_was_first_made():
    player = on_day(20)
    player.play(GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[256])
    player.do(Command.NEW_GAME)
    player.now = instant("2026-12-23T12:00Z")
    player.play(GOAL_THEN_LOST)
    days = {tile: rung.first_made and rung.first_made.day for tile, rung in rungs(player).items()}
    assert days == {1024: None, 512: 23, 256: 20, 128: 20, 64: 20, 32: 20}


def test_last_ten_games_stand_beside_those_before():
    player = Player()
    for tile in [128] * 4 + [256] + [128] * 7 + [256] * 3:
        player.play(GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[tile])
        player.do(Command.NEW_GAME)
    rung = rungs(player)[256]
    assert (rung.latest_share, rung.earlier_share) == (3 / 10, 1 / 5)


def test_game_that_is_undone_and_ends_again_counts_once():
    player = Player()
    player.play(GOAL_THEN_LOST)
    player.do(Command.UNDO, Command(GOAL_THEN_LOST.moves[-1]), Command.NEW_GAME)
    assert rungs_of(player.profile, "classic-3", day_at).latest_games == 1


def test_game_with_hints_is_left_out():
    player = Player().begin(GOAL_THEN_LOST)
    player.take_hint()
    assert only(FirstTile, player.move(GOAL_THEN_LOST.moves)) == []
    rung = rungs(player)[128]
    assert (rung.is_made, rung.latest_share) == (False, None)


def test_ladder_goes_on_past_4096():
    player = Player()
    player.profile.write(LADDERS, Ladder({16384: 1}), "classic-6")
    assert list(rungs(player, "classic-6")) == [32768, 16384, 8192, 4096, 2048, 1024, 512, 256, 128]


def test_first_release_has_its_tiles_without_dates_and_its_replays_as_games():
    rung = rungs(first_release())[512]
    assert (rung.is_made, rung.first_made, rung.latest_share) == (True, None, 1)


def test_tile_of_the_first_release_is_not_cheered_or_dated_when_it_is_made_again():
    player = first_release()
    assert only(FirstTile, player.play(GOAL_THEN_LOST)) == []
    assert rungs(player)[512].first_made is None


def test_merge_keeps_the_earlier_day():
    early, late = on_day(20, luck=1), on_day(23, luck=2)
    early.play(GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[256])
    late.play(GOAL_THEN_LOST)
    early.restore(late.export())
    assert [rungs(early)[tile].first_made for tile in (256, 512)] == [date(2026, 12, 20), date(2026, 12, 23)]


def test_date_is_dropped_when_a_first_release_backup_had_the_tile_too():
    player = Player()
    player.play(GOAL_THEN_LOST)
    player.play(CASCADE_LOST)
    player.restore((DATA / "backup-v1.json").read_bytes())
    assert rungs(player)[512].first_made is None


times = st.dictionaries(st.sampled_from([128, 256]), st.integers(0, 9))
ladders = st.builds(Ladder, times, times)


@seeded(60)
@given(ladders, ladders)
def test_neither_the_order_nor_a_repeat_of_merges_matters(ours, theirs):
    merged = ours.merged(theirs)
    assert merged == theirs.merged(ours) == merged.merged(theirs)


@pytest.mark.parametrize(
    ("board", "biggest", "goal"),
    [
        ("classic-4", 1024, 2048),
        ("classic-4", 2048, 4096),
        ("classic-4", 4096, 8192),
        ("classic-4", 131072, 131072),
        ("classic-3", 512, 1024),
        ("classic-3", 1024, 1024),
        ("cascade-4", 2048, 2048),
    ],
)
def test_goal_moves_on_while_a_bigger_tile_can_be_made(board, biggest, goal):
    assert next_goal(parse_setup(f"{board}-1"), biggest) == goal


def test_rung_keeps_its_fastest_time_and_sitting_still_counts_in_full():
    player, moves = Player(), GOAL_THEN_LOST.moves[: GOAL_THEN_LOST.first_made[128]]
    for seconds in (900, 300, 600):
        player.begin(GOAL_THEN_LOST).move(moves[:-1])
        player.now += seconds
        player.move(moves[-1])
    assert (rungs(player)[128].fastest, rungs(player)[256].fastest) == (300_000, None)


def test_clock_stops_while_the_board_is_hidden_and_outlasts_a_reload():
    player = Player().begin(GOAL_THEN_LOST)
    player.now += 100
    player.in_play.pause()
    player.now += 5000
    player.reload()
    player.now += 20
    player.move(GOAL_THEN_LOST.moves)
    assert rungs(player)[512].fastest == 120_000


@pytest.mark.parametrize("spoiler", ["undo", "hint", "clock set back"])
def test_game_sets_no_fastest_time_after(spoiler):
    player = Player().begin(GOAL_THEN_LOST)
    player.move(GOAL_THEN_LOST.moves[:5])
    if spoiler == "undo":
        player.do(Command.UNDO)
    elif spoiler == "hint":
        player.take_hint()
    else:
        player.now -= 30
    player.move(GOAL_THEN_LOST.moves[player.position.moves :])
    assert [rung.fastest for rung in rungs(player).values() if rung.fastest is not None] == []


def test_game_from_before_the_clock_sets_no_fastest_time():
    player = first_release().open("classic-6")
    player.move(MARATHON.moves[1100 : MARATHON.first_made[4096]])
    assert (rungs(player, "classic-6")[4096].is_made, rungs(player, "classic-6")[4096].fastest) == (
        True,
        None,
    )


def test_page_of_4x4_knows_what_the_daily_board_has_made():
    player = Player()
    player.play(DAILY_PAST_4096, DAILY_PAST_4096.first_made[2048])
    on_4x4 = rungs(player, "classic-4")
    assert [on_4x4[tile].is_made_on_daily for tile in (4096, 2048)] == [False, True]
    assert not rungs(player, "classic-5")[2048].is_made_on_daily
