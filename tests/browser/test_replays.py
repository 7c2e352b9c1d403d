"""Replays: sharing one, watching it, and taking its challenge."""

from playwright.sync_api import Page, expect

from tests.browser.harness import DESKTOP, Visitor, reload
from tests.browser.playing import (
    arrive,
    choose_file,
    click,
    control,
    deal,
    dialog,
    download,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    expect_tiles_drawn_true,
    expect_toast,
    figures,
    play,
    play_to_the_end,
    records,
    visit,
)
from tests.browser.profiles import profile_after
from tests.vectors import (
    CASCADE_LOST,
    GOAL_ON_LAST_MOVE,
    GOAL_THEN_LOST,
    MARATHON,
    quick_daily,
    replay_fragment,
)
from twenty48.rules.recording import MOST_LINK_MOVES, Recording
from twenty48.sharing.links import read_replay_file, read_replay_link

SHARE_SHEET = "navigator.share = async ({url}) => { window.sharedLink = url; }"


def share_replay(page: Page) -> str:
    click(page, "Share replay")
    link: str = page.evaluate("sharedLink")
    return link


def test_a_friend_watches_a_shared_game_and_takes_the_challenge(visitor: Visitor) -> None:
    game, last = GOAL_ON_LAST_MOVE, len(GOAL_ON_LAST_MOVE.moves)
    mine = arrive(visitor, init_script=SHARE_SHEET)
    deal(mine, game)
    play(mine, game.moves + "Z" + game.moves[-1])
    link = share_replay(mine)
    assert link.startswith(f"{visitor.url}#replay=")

    # The friend has a game in hand on the same board, and the chat program took in a bracket and a stop.
    profile = profile_after(GOAL_THEN_LOST, 50)
    fragment = link.partition("#")[2] + ")."
    page = arrive(visitor, fragment, storage=profile, init_script=SHARE_SHEET, viewport=DESKTOP)
    before = records(page)
    expect_position(page, game, 0)
    expect(page.locator("#final")).to_have_text("4,020")
    expect(page.locator("main")).to_contain_text("Undos used: 1")

    for key, move in (
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("End", last),
        ("ArrowLeft", last - 1),
        ("Home", 0),
    ):
        page.keyboard.press(key)
        expect_position(page, game, move)
    for tile, move in game.first_made.items():
        click(page, f"Jump to the first {tile}")
        expect_position(page, game, move)
    slider = page.get_by_role("slider")
    slider.fill("100")
    slider.press("ArrowRight")
    click(page, "Step forward", "Step forward", "Step back")
    expect_position(page, game, 102)
    expect(page.locator("#status")).to_have_text(f"Move 102 of {last}")
    expect_tiles_drawn_true(page)

    slider.press("Space")
    expect(slider).not_to_have_value("102")
    click(page, "Pause", "Speed", "Speed", "Speed")
    slider.fill(str(last - 20))
    click(page, "Play the moves")
    expect_position(page, game)
    expect(control(page, "Play the moves")).to_be_visible()

    click(page, "Try this game")
    reload(page)
    expect_position(page, game, 0)
    expect(page.locator("#status")).to_have_text("Score to beat: 4,020")
    play(page, "LURD" * 60)
    scores = figures(dialog(page))
    assert scores["Score to beat"] == "4,020" != scores["Score"]
    assert read_replay_link(share_replay(page)).setup == game.setup
    assert records(page) == before


def test_the_challenge_is_in_view_and_the_controls_fit_a_finger_on_small_screens(visitor: Visitor) -> None:
    page = arrive(visitor, replay_fragment(GOAL_ON_LAST_MOVE.recording))
    for width, height in ((320, 480), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        expect(control(page, "Try this game")).to_be_in_viewport(ratio=1)
        for target in (page.get_by_role("slider"), control(page, "Jump to the first 64")):
            assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44


def test_a_newcomer_sees_both_how_to_move_and_the_score_to_beat(visitor: Visitor) -> None:
    page = arrive(visitor, replay_fragment(GOAL_ON_LAST_MOVE.recording))
    click(page, "Try this game")
    expect(page.locator("#status")).to_contain_text("Swipe")
    expect(page.locator("#subtitle")).to_have_text("Score to beat: 4,020")
    play(page, GOAL_ON_LAST_MOVE.moves[0])
    expect(page.locator("#status")).to_have_text("Score to beat: 4,020")
    expect(page.locator("#subtitle")).to_have_text("3×3 · No records")


def test_a_daily_replay_warns_until_the_board_is_finished(visitor: Visitor) -> None:
    game = quick_daily("2026-12-22")
    fragment = replay_fragment(game.recording)
    page = arrive(visitor, fragment)
    expect(dialog(page)).to_contain_text("The replay gives its moves away.")
    expect(page.locator("#subtitle")).to_have_text("Dec 22, 2026")
    for way in ("Step forward", "Play the moves", "Jump to the first 128", "Review"):
        click(page, "Cancel", way)
        expect_dialog(page, "Daily board")
    expect_position(page, game, 0)
    click(page, "Watch anyway", "Step forward")
    expect_position(page, game, 1)

    click(page, "Try this game")
    assert page.url.endswith("#daily=2026-12-22")
    play_to_the_end(page, game)
    visit(page, fragment)
    click(page, "Step forward")
    expect_position(page, game, 1)
    expect_no_dialog(page)


def test_statistics_replay_the_game_in_hand_the_best_and_the_recent(visitor: Visitor) -> None:
    page = arrive(visitor, storage=profile_after(GOAL_THEN_LOST, 50))
    deal(page, CASCADE_LOST)
    play_to_the_end(page, CASCADE_LOST)
    click(page, "Menu", "Statistics")
    for heading, game, moves in (
        ("Games in progress", GOAL_THEN_LOST, 50),
        ("Best games", CASCADE_LOST, None),
        ("Recent games", CASCADE_LOST, None),
    ):
        page.locator("section", has_text=heading).get_by_role("button", name="Replay").click()
        expect_screen(page, "Replay")
        page.keyboard.press("End")
        expect_position(page, game, moves)
        page.go_back()


def test_a_game_too_long_for_a_link_travels_as_a_file(visitor: Visitor) -> None:
    moves = MOST_LINK_MOVES + 1
    page = arrive(visitor, "statistics", storage=profile_after(MARATHON, moves))
    click(page, "Replay")
    file = download(page, "Share replay")
    expect_toast(page, "too long for a link")
    assert f"“Open a replay file”:\n{visitor.url}#statistics\n" in file.decode()
    assert read_replay_file(file) == Recording(MARATHON.setup, MARATHON.moves[:moves])

    friend = arrive(visitor, "statistics")
    choose_file(friend, "Open a replay file", file[:-200])
    expect_toast(friend, "cut short or changed")
    choose_file(friend, "Open a replay file", file)
    expect_screen(friend, "Replay")
    reload(friend)
    click(friend, "Jump to the first 16384")
    expect_position(friend, MARATHON, MARATHON.first_made[16384])
