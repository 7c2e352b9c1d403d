"""The sandbox's list of boards: what adds one, its saves, its limits, and how two lists merge."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of, seeded
from tests.vectors import GOAL_THEN_LOST, MARATHON, quick_daily
from twenty48 import Twenty48Error
from twenty48.rules.history import History
from twenty48.rules.position import replay, start, try_move
from twenty48.rules.position_code import LARGEST_TILE, parse_position
from twenty48.rules.rulesets import CASCADE, CLASSIC
from twenty48.sandbox.sandbox import MOST_BOARDS, MOST_MOVES, SANDBOXES, Sandbox, Saved, saved_boards
from twenty48.storage.entries import Trouble

GAME = GOAL_THEN_LOST
DAILY = quick_daily("2026-12-25")
TYPED = parse_position("0000001102328652")
NAME = "0123456789abcdef"

boards = st.tuples(*[st.sampled_from([0, 0, 2, 4, 2048])] * GAME.setup.size**2)
scripts = st.lists(st.sampled_from([*"LURD", -1, -1, 1, "deal", "finish_edit"]) | boards, max_size=30)


def player_with(game, moves, more=""):
    player, history = Player(), History(game.setup, moves=game.moves[:moves] + more)
    history.seek(len(history.moves))
    player.profile.write(SANDBOXES, Saved.of(history, used=1), NAME)
    return player


def reopened(player):
    return Sandbox(copy_of(player.store.texts).session)


def shown(player):
    return [saved.shown for saved in saved_boards(player.profile).values()]


@seeded(60)
@given(scripts)
def test_any_steps_survive_a_reload(script):
    player = player_with(GAME, 0)
    sandbox = Sandbox(player.session)
    for step in script:
        if isinstance(step, tuple):
            sandbox.edit(step, CLASSIC)
        elif isinstance(step, int):
            sandbox.step(step)
        elif len(step) == 1:
            sandbox.move(step)
        else:
            getattr(sandbox, step)()
    assert reopened(player).history == sandbox.history


def test_a_first_visit_deals_on_the_chosen_board_and_writes_nothing():
    player = Player()
    player.profile.change_settings(board="cascade-4")
    before, sandbox = dict(player.store.texts), Sandbox(player.session)
    assert (sandbox.history.setup.rules, sandbox.history.position) == (CASCADE, start(sandbox.history.setup))
    assert not sandbox.follow_store()
    assert player.store.texts == before


def test_play_changes_nothing_outside_the_sandbox():
    player = lived_in()
    before, sandbox = dict(player.store.texts), Sandbox(player.session)
    sandbox.open_position(parse_position("0000000000aa1111"), CLASSIC)
    assert sandbox.move("L").points > 2048
    changed = {key for key, text in player.store.texts.items() if before.get(key) != text}
    assert changed == {"clock", SANDBOXES.key + sandbox.name}


def test_a_link_a_deal_and_an_edit_each_add_one_board_and_replace_none():
    player = player_with(GAME, 75)
    sandbox, expected = Sandbox(player.session), shown(player)
    sandbox.open_position(TYPED, CLASSIC)
    sandbox.deal()
    expected = [(8, *TYPED[1:]), sandbox.cells, TYPED, *expected]
    for tile in (2, 4, 8):
        sandbox.edit((tile, *TYPED[1:]), CLASSIC)
    assert shown(player) == expected
    sandbox.open(NAME)
    assert reopened(player).history.position == replay(GAME.setup, GAME.moves[:75])


def test_an_edited_board_has_no_score_and_undo_stops_at_it():
    sandbox = Sandbox(player_with(GAME, 75).session)
    sandbox.edit(TYPED, CLASSIC)
    sandbox.finish_edit()
    assert sandbox.move("L")
    sandbox.step(-5)
    assert sandbox.history.position == (TYPED, 0, 0)


def test_an_edit_that_is_taken_back_adds_nothing():
    player = player_with(GAME, 75)
    before, sandbox = dict(player.store.texts), Sandbox(player.session)
    cells = sandbox.cells
    sandbox.edit(TYPED, CLASSIC)
    sandbox.edit(cells, CLASSIC)
    del player.store.texts["clock"]
    assert (player.store.texts, sandbox.history.cursor) == (before, 75)


def test_unplayed_deals_make_room_first_and_then_the_oldest_board():
    player = player_with(GAME, 5)
    sandbox = Sandbox(player.session)
    for _ in range(MOST_BOARDS + 5):
        sandbox.deal()
    assert len(sandbox.boards()) == MOST_BOARDS
    for score in range(1, MOST_BOARDS):
        sandbox.open_position(TYPED, CLASSIC, score)
    assert list(sandbox.boards())[MOST_BOARDS - 1 :] == [NAME]
    sandbox.deal()
    assert NAME not in sandbox.boards()
    assert reopened(player).history == sandbox.history


def test_play_goes_on_in_a_new_board_when_one_is_full():
    sandbox = Sandbox(player_with(MARATHON, MOST_MOVES).session)
    assert sandbox.move(MARATHON.moves[MOST_MOVES])
    assert sandbox.history.position == replay(MARATHON.setup, MARATHON.moves[: MOST_MOVES + 1])
    assert [len(saved.moves) for saved in sandbox.boards().values()] == [1, MOST_MOVES]


def test_a_tile_too_big_for_a_link_is_refused():
    sandbox, cells = Sandbox(Player().session), parse_position("zz0000000")
    sandbox.open_position(cells, CLASSIC)
    for step in (lambda: sandbox.move("L"), lambda: sandbox.edit((2 * LARGEST_TILE, *cells[1:]), CLASSIC)):
        with pytest.raises(Twenty48Error, match=str(LARGEST_TILE)):
            step()
    assert sandbox.cells == cells
    assert sandbox.move("D")


def test_two_windows_follow_each_other_and_an_erase():
    player = player_with(GAME, 5)
    here, there = Sandbox(player.session), Sandbox(player.other_window().session)
    there.move(GAME.moves[5])
    assert here.follow_store()
    assert here.history.position == replay(GAME.setup, GAME.moves[:6])
    here.step(-1)
    here.step(1)
    there.deal()
    assert not here.follow_store()
    here.move(GAME.moves[6])
    assert reopened(player).history == here.history
    for name in here.boards():
        player.store.delete(SANDBOXES.key + name)
    assert here.follow_store()
    assert not here.history.moves


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "LLLLLX"},
        {"moves": "L" * (MOST_MOVES + 1)},
        {"cursor": 6},
        {"setup": "classic-4-1"},
        {"shown": [3] * 9},
        {"first": {"cells": [True] * 9, "score": 0, "moves": 0}},
    ],
    ids=lambda damage: str(damage)[:20],
)
def test_a_damaged_board_is_set_aside(damage):
    player = player_with(GAME, 5)
    player.store.edit(SANDBOXES.key + NAME, **damage)
    assert not Sandbox(player.session).history.moves
    assert player.troubles == [Trouble.DAMAGED]


def test_a_board_whose_moves_are_illegal_opens_at_its_cells():
    player = player_with(GAME, 5)
    player.store.edit(SANDBOXES.key + NAME, moves="L" * 500)
    assert Sandbox(player.session).cells == replay(GAME.setup, GAME.moves[:5]).cells


def test_imports_in_any_order_keep_every_way_that_a_board_was_played():
    history = History(GAME.setup, moves=GAME.moves)
    history.seek(12)
    other = next(
        move for move in "LURD" if move != GAME.moves[12] and try_move(GAME.setup, history.position, move)
    )
    lines = [(GAME, 5, ""), (GAME, 20, ""), (GAME, 12, other), (MARATHON, 30, "")]
    backups = [player_with(*line).export() for line in lines]
    for order in permutations(backups):
        player = Player()
        for backup in (*order, order[0]):
            player.restore(backup)
        kept = sorted(saved.moves for saved in saved_boards(player.profile).values())
        assert kept == sorted(game.moves[:moves] + more for game, moves, more in lines[1:])


def test_the_coach_is_off_on_the_tiles_of_a_daily_attempt_until_it_ends():
    player = player_with(DAILY, 3)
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
    sandbox.open_position(player.position.cells, CLASSIC)
    with pytest.raises(Twenty48Error, match="coach is off"):
        sandbox.check_coach_allowed()
