"""The sandbox: its steps, its saves, its limit, and how it merges."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of, seeded
from tests.vectors import DATA, GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48 import Twenty48Error
from twenty48.play.events import Command
from twenty48.rules.position import replay, start
from twenty48.rules.position_code import LARGEST_TILE
from twenty48.rules.rulesets import CASCADE, CLASSIC
from twenty48.sandbox.sandbox import Sandbox, SandboxFullError
from twenty48.sandbox.steps import MOST_STEPS, TrailNotes
from twenty48.storage.entries import Trouble

GAME = GOAL_THEN_LOST
DAILY = quick_daily("2026-12-25")
PRACTICE_KEY = "game.practice.last"

boards = st.tuples(*[st.sampled_from([0, 0, 2, 4, 2048, LARGEST_TILE])] * GAME.setup.size**2)
scripts = st.lists(st.sampled_from([*"LURD", "undo", "undo", "redo"]) | boards, max_size=30)


def notes_of(game, moves):
    return TrailNotes(game.setup, start(game.setup), game.moves[:moves])


def player_with(notes):
    player = Player()
    Sandbox(player.session).replace(notes)
    return player


def reopened(player):
    return Sandbox(copy_of(player.store.texts).session)


def take(sandbox, step):
    if isinstance(step, tuple):
        sandbox.edit(step)
    elif step == "undo":
        sandbox.undo()
    elif step == "redo":
        sandbox.redo()
    else:
        sandbox.move(step)


def with_practice_game(moves, origin):
    """Release 7e72a65 stored a practice game as it did any other, with its origin."""
    player = Player()
    player.play(MARATHON, moves)
    texts = player.store.texts
    entry = json.loads(texts.pop("game.board.classic-6"))
    entry["attempt"] |= {"origin": origin, "hinted": True}
    return copy_of({**texts, PRACTICE_KEY: json.dumps(entry)})


@seeded(60)
@given(scripts)
def test_any_steps_survive_a_reload(script):
    player = player_with(notes_of(GAME, 0))
    sandbox = Sandbox(player.session)
    for step in script:
        take(sandbox, step)
    live, loaded = sandbox.trail, reopened(player).trail
    assert (loaded.steps_done, loaded.steps) == (live.steps_done, live.steps)
    for step in range(live.steps + 1):
        live.seek(step)
        loaded.seek(step)
        assert loaded.position == live.position


def test_a_first_visit_deals_a_game_on_the_chosen_board_and_keeps_it():
    player = Player()
    player.profile.change_settings(board="cascade-4")
    trail = Sandbox(player.session).trail
    assert (trail.setup.rules, trail.position) == (CASCADE, start(trail.setup))
    assert reopened(player).trail.setup == trail.setup


def test_a_whole_game_changes_nothing_outside_the_sandbox():
    player = lived_in()
    before = dict(player.store.texts)
    sandbox = Sandbox(player.session)
    sandbox.replace(notes_of(GAME, 0))
    for direction in GAME.moves:
        sandbox.move(direction)
    assert sandbox.trail.is_over
    assert {key for key, text in player.store.texts.items() if before.get(key) != text} == {"sandbox.own"}


def test_a_full_sandbox_refuses_another_step_and_loses_none():
    player = player_with(notes_of(MARATHON, MOST_STEPS - 1))
    sandbox = Sandbox(player.session)
    assert sandbox.move(MARATHON.moves[MOST_STEPS - 1])
    for step in (MARATHON.moves[MOST_STEPS], (2,) * 36):
        with pytest.raises(SandboxFullError, match="10000"):
            take(sandbox, step)
    assert reopened(player).notes == notes_of(MARATHON, MOST_STEPS)


def test_a_cut_at_any_write_leaves_the_trail_of_before_or_after_a_step():
    player = player_with(notes_of(MARATHON, 1023))
    sandbox = Sandbox(player.session)
    # The first step seals a chunk, and the last one unseals it.
    for step in (MARATHON.moves[1023], "undo", "undo", MARATHON.moves[1022]):
        before, player.store.snapshots = sandbox.notes, []
        take(sandbox, step)
        found = [Sandbox(copy_of(texts).session).notes for texts in player.store.snapshots]
        assert set(found) <= {before, sandbox.notes}
        assert found[-1] == sandbox.notes
    assert len(player.profile.entries.keys("sandbox.steps.")) == 1


def test_a_step_writes_no_more_in_a_full_sandbox_than_in_a_short_one():
    def letters_written(moves):
        player = player_with(notes_of(MARATHON, moves))
        before = dict(player.store.texts)
        Sandbox(player.session).move(MARATHON.moves[moves])
        return sum(len(text) for key, text in player.store.texts.items() if before.get(key) != text)

    assert letters_written(MOST_STEPS - 1) <= letters_written(500)


def test_two_windows_follow_each_other():
    player = player_with(notes_of(GAME, 5))
    here, there = Sandbox(player.session), Sandbox(player.other_window().session)
    there.move(GAME.moves[5])
    assert here.follow_store()
    assert here.trail.position == replay(GAME.setup, GAME.moves[:6])
    assert not here.follow_store()


@pytest.mark.parametrize(
    "damage",
    [
        {"tail": "X"},
        {"tail": "E"},
        {"tail": "E0"},
        {"tail": "Ez1"},
        {"tail": "E001020304050607080L"},
        {"tail": "E01" * (MOST_STEPS + 1)},
        {"tail": "E0111", "cursor": 3},
        {"chunks": ["00000001"]},
        {"setup": "classic-4-1"},
        {"first": {"cells": [3] * 9, "score": 0, "moves": 0}},
    ],
    ids=lambda damage: str(damage)[:40],
)
def test_a_damaged_sandbox_is_set_aside(damage):
    player = player_with(notes_of(GAME, 5))
    player.store.edit("sandbox.own", **damage)
    assert Sandbox(player.session).trail.steps == 0
    assert player.troubles == [Trouble.DAMAGED]


@pytest.mark.parametrize(("ours", "theirs"), [(0, 20), (12, 20), (20, 12), (20, 20)])
def test_of_two_states_of_one_sandbox_an_import_keeps_the_later(ours, theirs):
    player = player_with(notes_of(GAME, ours))
    player.restore(player_with(notes_of(GAME, theirs)).export())
    sandbox = reopened(player)
    assert (sandbox.notes, sandbox.waiting) == (notes_of(GAME, max(ours, theirs)), None)


def test_an_import_replaces_a_sandbox_that_was_only_looked_at():
    player = Player()
    Sandbox(player.session)
    player.restore(player_with(notes_of(GAME, 3)).export())
    assert reopened(player).notes == notes_of(GAME, 3)


def test_a_different_sandbox_waits_beside_ours_however_often_it_is_imported():
    player, backup = player_with(notes_of(GAME, 12)), player_with(notes_of(MARATHON, 600)).export()
    player.restore(backup)
    once = dict(player.store.texts)
    player.restore(backup)
    assert player.store.texts == once
    sandbox = reopened(player)
    assert (sandbox.notes, sandbox.waiting) == (notes_of(GAME, 12), notes_of(MARATHON, 600))


def test_a_waiting_sandbox_travels_in_a_backup_too():
    old, new = player_with(notes_of(GAME, 12)), Player()
    old.restore(player_with(notes_of(MARATHON, 600)).export())
    new.restore(old.export())
    sandbox = reopened(new)
    assert (sandbox.notes, sandbox.waiting) == (notes_of(GAME, 12), notes_of(MARATHON, 600))


def test_a_long_practice_game_outlasts_other_games_and_opens_from_its_origin():
    player = with_practice_game(moves=1100, origin=30)
    player.open("classic-4").wander(3)
    player.do(Command.NEW_GAME)
    trail = Sandbox(player.session).trail
    assert trail.first == replay(MARATHON.setup, MARATHON.moves[:30])
    assert trail.position == replay(MARATHON.setup, MARATHON.moves[:1100])
    assert player.profile.entries.keys("moves.") == player.profile.entries.keys(PRACTICE_KEY) == []
    assert player.troubles == []


def test_a_practice_game_that_was_never_opened_here_travels_in_a_backup():
    new = Player()
    new.restore(with_practice_game(moves=600, origin=0).export())
    assert reopened(new).notes == notes_of(MARATHON, 600)


def test_a_practice_game_whose_early_moves_are_lost_opens_at_its_board():
    player = with_practice_game(moves=600, origin=0)
    player.store.delete(*player.profile.entries.keys("moves."))
    assert Sandbox(player.session).trail.position == replay(MARATHON.setup, MARATHON.moves[:600])


def test_a_practice_game_from_an_old_tab_waits_beside_work_in_the_sandbox():
    player = player_with(notes_of(MARATHON, 600))
    player.store.set(PRACTICE_KEY, json.loads((DATA / "profile-v1.json").read_text("utf-8"))[PRACTICE_KEY])
    sandbox = Sandbox(player.session)
    assert (sandbox.notes, sandbox.waiting.setup) == (notes_of(MARATHON, 600), GAME.setup)


def test_the_coach_is_off_on_the_tiles_of_a_daily_attempt_until_it_ends():
    player = player_with(notes_of(DAILY, 3))
    sandbox = Sandbox(player.session)
    player.play(DAILY, 10)
    with pytest.raises(Twenty48Error, match="coach is off"):
        sandbox.check_coach_allowed()
    player.move(DAILY.moves[10:])
    sandbox.check_coach_allowed()


def test_the_coach_is_off_on_a_copy_of_a_daily_attempts_board_alone():
    player = Player()
    player.play(DAILY, 10)
    sandbox = Sandbox(player.session)
    sandbox.check_coach_allowed()
    sandbox.replace(sandbox.at_position(player.position.cells, CLASSIC))
    with pytest.raises(Twenty48Error, match="coach is off"):
        sandbox.check_coach_allowed()
