"""Whole games: the goal, the end, undo, giving up, and what a reload keeps."""

from playwright.sync_api import expect

from tests.browser.harness import Visitor, cells, reload
from tests.browser.playing import (
    Fingers,
    arrive,
    click,
    control,
    deal,
    dialog,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    expect_tiles_drawn_true,
    figures,
    link_to,
    play,
    play_to_the_end,
    press,
    records,
    toasts,
    value,
    visit,
)
from tests.browser.profiles import profile_at
from tests.vectors import (
    CASCADE_LOST,
    CASCADE_WON,
    DAILY_PAST_4096,
    GOAL_ON_LAST_MOVE,
    GOAL_THEN_LOST,
    LARGEST_SEED_LOST,
    MARATHON,
)


def test_a_game_by_touch_past_2048_to_the_end(visitor: Visitor) -> None:
    game = DAILY_PAST_4096
    goal_at, last = game.first_made[2048], len(game.moves)
    page = arrive(visitor, touch=True, reduced_motion="no-preference")
    control(page, "Daily board").tap()
    fingers = Fingers(page)

    def advance(start: int, stop: int) -> None:
        """A real swipe takes several frames, so the long middle of a stretch is played by key."""
        fingers.swipe(game.moves[start : start + 10])
        expect_position(page, game, start + 10)
        play(page, game.moves[start + 10 : stop - 10])
        fingers.swipe(game.moves[stop - 10 : stop])
        expect_position(page, game, stop)

    expect(page.locator("#status")).to_have_text("Swipe or use the arrow keys to move.")
    advance(0, goal_at)
    expect(page.locator("#status")).to_be_empty()
    expect_dialog(page, "You made 2048!")
    control(page, "Keep going").tap()

    # The goal dialog shows once, whatever is undone and made again.
    control(page, "Undo").tap()
    expect_position(page, game, goal_at - 1)
    reload(page)
    fingers.swipe(game.moves[goal_at - 1])
    expect_position(page, game, goal_at)
    expect_no_dialog(page)

    advance(goal_at, last)
    assert toasts(page, "4096!") == ["Daily board: your first 4096!"]
    expect_dialog(page, "No more moves")
    assert figures(dialog(page)) == {"Score": "44,872", "Best": "44,872", "Biggest tile": "4096"}

    control(page, "Undo").tap()
    expect_no_dialog(page)
    expect_position(page, game, last - 1)
    expect_tiles_drawn_true(page)
    reload(page)
    expect_position(page, game, last - 1)
    assert (value(page, "best"), value(page, "undo")) == (game.score, 1)

    fingers.swipe(game.moves[-1])
    expect_dialog(page, "No more moves")
    reload(page)
    expect_dialog(page, "No more moves")
    click(page, "Menu", "Statistics")
    overall = figures(page.locator("main"))
    assert (overall["Games played"], overall["Moves made"]) == ("1", "1,937")


def test_three_undos_in_a_row_and_the_same_tiles_again(visitor: Visitor) -> None:
    game = LARGEST_SEED_LOST
    page = arrive(visitor)
    deal(page, game)
    expect(control(page, "Undo")).to_be_disabled()
    press(page, "Z")
    assert value(page, "undo") == 3

    play(page, game.moves[:100])
    best = value(page, "score")
    for left in (2, 1, 0):
        click(page, "Undo")
        expect_position(page, game, 97 + left)
        assert value(page, "undo") == left
    assert value(page, "score") < value(page, "best") == best

    play(page, game.moves[97:])
    expect_position(page, game)
    click(page, "New game")
    expect_no_dialog(page)
    assert [value(page, name) for name in ("score", "best", "undo")] == [0, game.score, 3]
    expect_tiles_drawn_true(page)


def test_the_goal_on_the_last_move_is_told_and_credited_with_the_end(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, GOAL_ON_LAST_MOVE)
    play_to_the_end(page, GOAL_ON_LAST_MOVE)
    expect_dialog(page, "No more moves")
    expect(dialog(page)).to_contain_text("You made 512!")
    expect(control(page, "Keep going")).to_have_count(0)
    assert {"Achievement: Make a 512 tile", "Achievement: Play 1 game to the end"} <= set(toasts(page))

    # Put aside, the dialog leaves the last position to look at, and any move brings it back.
    page.keyboard.press("Escape")
    expect_no_dialog(page)
    press(page, "L")
    expect_dialog(page, "No more moves")


def test_cascade_ends_at_its_goal(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, CASCADE_WON)
    play_to_the_end(page, CASCADE_WON)
    expect_dialog(page, "You made 2048!")
    assert figures(dialog(page))["Score"] == "82,400"
    expect(control(page, "Keep going").or_(control(page, "Undo"))).to_have_count(0)
    press(page, "ZLURD")
    expect_position(page, CASCADE_WON)
    assert toasts(page, "Achievement") == []

    click(page, "New game")
    assert (value(page, "score"), value(page, "best")) == (0, CASCADE_WON.score)

    visit(page, link_to(CASCADE_LOST))
    play_to_the_end(page, CASCADE_LOST)
    expect_dialog(page, "No more moves")
    expect(control(page, "Undo")).to_be_visible()


def test_giving_up_asks_first_from_ten_moves_on(visitor: Visitor) -> None:
    page = arrive(visitor)
    visit(page, link_to(GOAL_THEN_LOST))
    play(page, GOAL_THEN_LOST.moves[:9])
    click(page, "New game")
    expect_position(page, GOAL_THEN_LOST, 0)

    deal(page, MARATHON)
    play(page, MARATHON.moves[:10])
    click(page, "New game")
    expect_dialog(page, "Give up this game?")
    click(page, "Cancel", "Menu", "Play")
    expect_dialog(page, "Give up this game?")
    click(page, "Cancel", "Continue")
    expect_position(page, MARATHON, 10)

    click(page, "Menu", "Play", "New game")
    expect_screen(page, "6×6")
    assert (value(page, "score"), cells(page).count(0)) == (0, 34)
    click(page, "Menu", "Statistics")
    assert figures(page.locator("main"))["Games played"] == "1"


def test_each_board_keeps_its_own_game_and_a_linked_game_touches_none(visitor: Visitor) -> None:
    page = arrive(visitor)
    expect(control(page, "4×4")).to_have_attribute("aria-pressed", "true")
    expect(control(page, "Continue")).to_have_count(0)
    for game in (GOAL_THEN_LOST, LARGEST_SEED_LOST):
        deal(page, game)
        assert value(page, "best") == 0
        play(page, game.moves[:40])
    click(page, "Menu", "3×3")
    before = records(page)

    visit(page, link_to(GOAL_ON_LAST_MOVE))
    play(page, GOAL_ON_LAST_MOVE.moves[:100])
    reload(page)
    play(page, GOAL_ON_LAST_MOVE.moves[100:])
    expect_position(page, GOAL_ON_LAST_MOVE)
    assert records(page) == before

    click(page, "Menu", "Continue")
    expect_position(page, GOAL_THEN_LOST, 40)
    click(page, "Menu", "5×5", "Continue")
    expect_position(page, LARGEST_SEED_LOST, 40)


def test_two_of_the_largest_coloured_tiles_merge(visitor: Visitor) -> None:
    page = arrive(visitor, "play=classic-4", storage=profile_at("classic-4", (131072, 131072, *[0] * 14)))
    press(page, "L")
    for _look in ("as played", "as saved"):
        assert (cells(page)[0], value(page, "score"), value(page, "best")) == (262144,) * 3
        expect_tiles_drawn_true(page)
        reload(page)
