"""The sandbox screen: links, editing, the coach, and the list of boards."""

import pytest

from tests.engine.support import FaultyStore
from tests.engine.test_sandbox import NAME, player_with
from tests.page.fakes import FakePage, nodes
from tests.vectors import CASCADE_LOST, GOAL_THEN_LOST, quick_daily, replay_fragment
from twenty48.rules.position import replay
from twenty48.rules.position_code import format_position, parse_position
from twenty48_web.features.replay.screen import SEEK
from twenty48_web.features.sandbox.view import MARK_CELL, OPEN_BOARD
from twenty48_web.markup.actions import MOVE, PASTE

CODE = "0000001102328652"
GAME = GOAL_THEN_LOST


def board(page):
    """The position code of the board that the screen would draw."""
    tree = page.stage.screen.view().tree()
    cells = (node[1] for node in nodes(tree) if node[1].get("role") == "gridcell")
    return format_position(tuple(int(cell["data-value"]) for cell in cells))


def after(game, moves):
    return format_position(replay(game.setup, game.moves[:moves]).cells)


def arrow(page):
    return next(
        (node[1]["data-move"] for node in nodes(page.browser.display.tree) if "data-move" in node[1]), None
    )


def type_keys(page, keys):
    for key in keys:
        key, code = key if isinstance(key, tuple) else ({"\n": "Enter"}.get(key, key), "")
        if action := page.stage.screen.own_key(key, code):
            page.do(action)


def store_with(game, moves):
    return FaultyStore(player_with(game, moves).store.texts)


def test_a_link_opens_its_board_and_a_reload_keeps_the_moves_made_since():
    page = FakePage(f"position={CODE}")
    assert board(page) == CODE
    page.swipe("L")
    reloaded = FakePage(page.history.fragment, page.store)
    assert board(reloaded) == board(page) != CODE
    reloaded.tap("Undo")
    assert board(reloaded) == CODE
    reloaded.tap("Redo")
    assert board(reloaded) == board(page)


def test_a_bad_code_opens_home_with_the_cause():
    assert "This one has 3." in FakePage("position=123").screen


def test_an_empty_board_opens_ready_to_edit():
    page = FakePage("position=" + "0" * 25)
    assert "marked cell" in page.screen
    page.tap("Done")
    page.tap("Coach")
    page.swipe("L")
    assert (board(page), arrow(page)) == ("0" * 25, None)
    assert "The board is empty" in page.screen


def test_a_board_with_no_move_says_so():
    page = FakePage("position=121212121")
    page.tap("Coach")
    assert "No move is left" in page.screen


def test_a_board_is_copied_with_one_tap_for_each_cell():
    page = FakePage("sandbox")
    page.tap("Edit")
    for tile in parse_position(CODE):
        page.tap(str(tile) if tile else "empty")
    page.tap("Done")
    assert board(page) == CODE


@pytest.mark.parametrize(
    "keys",
    [
        "2 0 2048 4,4096 128 ٨ 1 131072",
        "2, 0, 2048, 4, 4096, 128, 8, 16, 131072",
        "2 . 2048\n4 4096 128 \n8 16 131072\n",
        "[[2, -, 2048], [4, 4096, 128], [8, 16, 131072]]",
        [
            ("à&é\"'(-è_ç"[int(key)], f"Digit{key}") if key != " " else key
            for key in "2 0 2048 4 4096 128 8 16 131072"
        ],
    ],
    ids=range(5),
)
def test_a_board_is_typed_as_its_numbers(keys):
    page = FakePage("position=" + "0" * 9)
    type_keys(page, keys)
    assert parse_position(board(page)) == (2, 0, 2048, 4, 4096, 128, 8, 16, 131072)


def test_a_board_is_pasted_in_play_or_in_the_editor_and_a_bad_one_changes_nothing():
    page = FakePage("sandbox", store_with(GAME, 75))
    page.do(PASTE("Look:\n. . . .\n. . 2 2\n. 4 8 4\n256 64 32 4"))
    assert board(page) == CODE
    page.tap("Edit")
    page.do(PASTE("2 3 0 0 0 0 0 0 0"))
    assert (board(page), "Cell 2" in page.toast) == (CODE, True)
    page.tap("Board")
    page.browser.dialog.typed = "000000011"
    page.tap("Done")
    assert (board(page), page.dialog) == ("000000011", "")
    page.tap("Undo")
    assert board(page) == CODE


def test_a_won_cascade_board_says_that_it_is_won():
    assert "The 2048 wins" in FakePage("position=000000000000b011&rules=cascade").screen


def test_a_link_may_bring_a_score_and_a_move_to_show():
    page = FakePage(f"position={CODE}&score=1204&hint=L")
    assert ("1,204" in page.screen, arrow(page)) == (True, "L")
    page.refresh()
    assert "Best move: Left." in page.screen
    page.swipe("L")
    assert arrow(page) is None
    assert arrow(FakePage("position=120000000&hint=L")) is None


def test_an_undo_takes_the_mark_back_to_the_cell_that_was_wrong():
    page = FakePage("position=" + "0" * 9)
    page.do(MOVE("D"))
    page.tap("8")
    page.tap("Undo")
    page.tap("16")
    assert board(page) == "000400000"


def test_doubling_goes_beyond_the_keypad_and_stops_at_the_largest_tile():
    page = FakePage("position=b0000000y")
    page.tap("Edit")
    page.tap("Double")
    page.do(MARK_CELL(8))
    page.tap("Double")
    page.tap("Double")
    assert board(page) == "c0000000z"


@pytest.mark.parametrize(("name", "code"), [("6×6", "0" * 36), ("Cascade", CODE + "&rules=cascade")])
def test_another_board_keeps_the_tiles_if_they_fit_and_is_shared_as_what_it_is(name, code):
    page = FakePage(f"position={CODE}")
    for label in ("Edit", "Board", name, "Done", "Share"):
        page.tap(label)
    assert page.browser.share_sheet.shared[0].endswith(f"#position={code}")


def test_the_coach_stays_on_through_moves_and_a_reload():
    page = FakePage("position=210000000")
    page.tap("Coach")
    for each in (page, page, FakePage("sandbox", page.store)):
        each.refresh()
        each.wait_until(lambda each=each: arrow(each))
        before = board(each)
        each.stage.perform(MOVE(arrow(each)))
        assert board(each) != before
        assert arrow(each) is None


def test_the_coach_is_off_on_the_board_of_a_daily_attempt():
    daily = quick_daily("2026-12-25")
    page = FakePage("daily")
    page.swipe(daily.moves[:10])
    page.visit(f"position={after(daily, 10)}")
    page.tap("Coach")
    assert "The coach is off" in page.screen


def test_a_link_and_a_deal_ask_nothing_and_the_list_leads_back_to_the_earlier_board():
    page = FakePage(f"position={CODE}", store_with(GAME, 75))
    assert (page.dialog, board(page)) == ("", CODE)
    page.tap("New game")
    page.tap("Your boards")
    assert page.dialog.count("×") == 3
    page.do(OPEN_BOARD(NAME))
    assert board(page) == board(FakePage("sandbox", page.store)) == after(GAME, 75)


def test_a_link_to_the_board_on_show_keeps_its_history():
    page = FakePage(f"position={after(GAME, 75)}", store_with(GAME, 75))
    page.tap("Undo")
    assert board(page) == after(GAME, 74)


def test_a_move_follows_what_another_tab_has_played_since():
    page = FakePage("sandbox", store_with(GAME, 75))
    FakePage("sandbox", page.store).swipe(GAME.moves[75])
    page.swipe(GAME.moves[76])
    assert board(page) == after(GAME, 77)


def test_a_move_of_a_replay_opens_here_under_its_rules_with_a_way_back():
    page = FakePage(replay_fragment(CASCADE_LOST.recording))
    page.wait_until(lambda: "Try this game" in page.screen)
    page.do(SEEK(30))
    page.tap("Play on from here")
    assert board(page) == after(CASCADE_LOST, 30)
    score = replay(CASCADE_LOST.setup, CASCADE_LOST.moves[:30]).score
    assert f"Cascade No records Score {score:,}" in " ".join(page.screen.split())
    page.tap("Back")
    page.wait_until(lambda: "Try this game" in page.screen)
    assert "Move 30 of" in page.screen


def test_the_last_cell_of_the_largest_board_is_edited_and_survives_a_reload():
    page = FakePage("position=" + "0" * 64)
    page.do(MARK_CELL(63))
    page.tap("2048")
    assert board(FakePage("sandbox", page.store)) == "0" * 63 + "b"
