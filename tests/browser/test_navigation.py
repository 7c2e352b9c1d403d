"""Addresses: Back, Forward, Esc and reload, and links that lead nowhere."""

from playwright.sync_api import expect

from tests.browser.harness import Visitor, reload
from tests.browser.playing import (
    arrive,
    click,
    control,
    deal,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    history_settled,
    play,
    play_to_the_end,
    records,
    visit,
)
from tests.vectors import CASCADE_LOST, GOAL_THEN_LOST, replay_fragment
from twenty48.rules.recording import Recording, encode

HOME = "Twenty48"


def test_each_screen_has_its_own_address(visitor: Visitor) -> None:
    page = arrive(visitor)
    for screen in ("Calendar", "Achievements", "Statistics", "Settings", "How to play", "Daily board"):
        click(page, screen)
        expect(page).to_have_title(f"{screen} · Twenty48")
        page.go_back()
        expect_screen(page, HOME)
        page.go_forward()
        expect_screen(page, screen)
        page.keyboard.press("Escape")
        expect_screen(page, HOME)

    # Turning a page within a screen is kept by a reload, and is no step for Back.
    click(page, "Calendar", "Previous month")
    reload(page)
    expect(page.locator("h2")).to_have_text("November 2026")
    page.go_back()
    expect_screen(page, HOME)


def test_back_closes_a_dialog_first_and_a_closed_dialog_leaves_no_step_behind(visitor: Visitor) -> None:
    game = CASCADE_LOST
    page = arrive(visitor)
    deal(page, game)
    play(page, game.moves[:20])

    for close in (page.go_back, lambda: page.keyboard.press("Escape"), lambda: reload(page)):
        click(page, "New game")
        history_settled(page)
        close()
        expect_no_dialog(page)
        history_settled(page)
        expect_position(page, game, 20)
        page.go_back()
        expect_screen(page, HOME)
        page.go_forward()
        expect_position(page, game, 20)

    # One dialog over another.
    play(page, game.moves[20:] + "ZZZ" + game.moves[-3:])
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        click(page, "Undo")
        expect_dialog(page, "No undos left")
        history_settled(page)
        close()
        expect_dialog(page, "No more moves")
        history_settled(page)
    page.go_back()
    expect_no_dialog(page)
    page.go_back()
    expect_screen(page, HOME)


def test_a_screen_opened_from_a_dialog_takes_its_place_in_the_history(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, CASCADE_LOST)
    play_to_the_end(page, CASCADE_LOST)
    click(page, "New game")
    play(page, "LDRU" * 5)
    click(page, "Menu", "Play", "New game")
    expect_screen(page, "Cascade")
    page.go_back()
    expect_screen(page, HOME)
    expect_no_dialog(page)

    # A link followed over an open dialog can be left and reached again.
    click(page, "Language")
    visit(page, "help")
    expect_no_dialog(page)
    page.go_back()
    expect_screen(page, HOME)
    history_settled(page)
    page.go_forward()
    expect_screen(page, "How to play")


def test_passing_back_over_a_finished_game_leaves_the_way_forward(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, CASCADE_LOST)
    play_to_the_end(page, CASCADE_LOST)
    click(page, "See the board")
    visit(page, "")  # Menu would retrace the history, and leave no game to pass over.
    click(page, "Settings")
    for go, screen in (
        (page.go_back, HOME),
        (page.go_back, "Cascade"),
        (page.go_back, HOME),
        (page.go_forward, "Cascade"),
        (page.go_forward, HOME),
        (page.go_forward, "Settings"),
    ):
        go()
        expect_screen(page, screen)
        expect(page.locator("dialog[open]")).to_have_count(int(screen == "Cascade"))

    # Come to by a link, the same dialog is again the first thing that Back closes.
    visit(page, "play=cascade-4")
    history_settled(page)
    page.go_back()
    expect_no_dialog(page)
    expect_screen(page, "Cascade")


def test_a_link_that_makes_no_sense_opens_home_and_says_why(visitor: Visitor) -> None:
    markup = "<img src=x onerror=alert(1)>"
    illegal = Recording(GOAL_THEN_LOST.setup, "L" * 40)
    causes = {
        "daily=2026-12-26": "opens on December 26, 2026 at midnight UTC",
        "game=classic-4-20270101": "opens on January 1, 2027",
        "calendar=2027-01": "opens on January 1, 2027",
        "daily=2026-09-30": "too early",
        "daily=2026-02-30": "is not a date",
        "play=classic-9": "There is no board “classic-9”",
        f"game=classic-4-{2**64}": "is not a whole number",
        "statistics=chess": "“#statistics=chess” leads nowhere",
        "nowhere": "“#nowhere” leads nowhere",
        "play": "“#play” leads nowhere",
        "%ff": "“#�” leads nowhere",
        "...": "“#...” leads nowhere",
        "replay": "cut short or changed",
        replay_fragment(GOAL_THEN_LOST.recording)[:-5]: "cut short or changed",
        replay_fragment(illegal): "changes nothing",
        f"review={encode(illegal)}": "changes nothing",
        f"daily={markup}x": "<imgsrc=xonerror=alert(1)x",
    }
    page = arrive(visitor, f"{markup}x")
    expect(page.get_by_role("alert")).to_contain_text("leads nowhere")
    for fragment, cause in causes.items():
        click(page, "Settings")
        visit(page, fragment)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page).to_have_url(visitor.url)
    expect(page.locator("img")).to_have_count(0)
    assert records(page) == {}


def test_installing_is_offered_where_the_browser_offers_it(visitor: Visitor) -> None:
    page = arrive(visitor)
    expect(control(page, "Install app")).to_have_count(0)
    offer = "Object.assign(new Event('beforeinstallprompt'), {prompt() { window.wasPrompted = true; }})"
    page.evaluate(f"dispatchEvent({offer})")
    click(page, "Install app")
    assert page.evaluate("wasPrompted")
    expect(control(page, "Install app")).to_have_count(0)


TRIPS = """async trips => {
    for (let trip = 0; trip < trips; trip++) {
        for (const selector of ["[href='#learn']", "[href^='#lesson=']", ".mirrors", ".mirrors"]) {
            const before = location.hash;
            document.querySelector(`#app ${selector}`).click();
            while (location.hash === before) await new Promise(done => setTimeout(done));
        }
    }
}"""


def test_arrows_go_up_one_screen_and_the_history_does_not_grow(visitor: Visitor) -> None:
    page = arrive(visitor)
    at_first = page.evaluate("history.length")
    page.evaluate(TRIPS, 55)
    expect_screen(page, HOME)
    click(page, "Learn")
    page.locator("[href^='#lesson=']").first.click()
    assert page.evaluate("history.length") == at_first + 2
    page.go_back()
    expect_screen(page, "Learn")
    page.go_back()
    expect_screen(page, HOME)
