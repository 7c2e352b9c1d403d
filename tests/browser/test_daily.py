"""The daily board, its calendar, and what crowns earn."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import Visitor, reload, set_now
from tests.browser.playing import (
    arrive,
    click,
    control,
    dialog,
    expect_dialog,
    expect_position,
    expect_screen,
    expect_toast,
    new_browser,
    play,
    play_to_the_end,
    saved,
    toasts,
    value,
    visit,
)
from tests.browser.tour import act
from tests.vectors import DAILY_PAST_4096, quick_daily

CHRISTMAS = quick_daily("2026-12-25")

KEEP_SHARED = "navigator.share = async content => { window.shared = content; };"
LEFT_EDGES_OF_FIRST_ROW = """([text, direction]) => {
    const message = Object.assign(document.createElement("pre"), {textContent: text, dir: direction});
    document.body.append(message);
    const start = text.search(/🟦/u), square = new Range();
    return [0, 2, 4, 6].map(offset => {
        square.setStart(message.firstChild, start + offset);
        square.setEnd(message.firstChild, start + offset + 2);
        return square.getBoundingClientRect().left;
    });
}"""


def day(page: Page, date: str) -> Locator:
    return page.locator(f"[data-date='{date}']")


def crown(page: Page, date: str, prize: str) -> None:
    """From the calendar's page for that month, and back to it."""
    day(page, date).click()
    play_to_the_end(page, quick_daily(date))
    expect(dialog(page)).to_contain_text(f"You earned a {prize}!")
    visit(page, f"calendar={date[:7]}")
    assert prize in (day(page, date).get_attribute("aria-label") or "")


def test_prizes_from_the_calendar_unlock_themes_for_good(visitor: Visitor) -> None:
    page = arrive(visitor, "settings")
    for theme in ("Halloween", "Christmas"):
        expect(control(page, theme)).to_be_disabled()
        expect(control(page, theme)).to_contain_text("Finish a daily board from")
        control(page, theme).click(force=True)
    expect(page.locator("html")).to_have_attribute("data-scheme", "auto")

    click(page, "Menu", "Calendar")
    expect(control(page, "Next month")).to_be_disabled()
    expect(day(page, "2026-12-21")).to_have_accessible_name("December 21, 2026")
    for date in ("2026-12-21", "2026-12-22", "2026-12-25"):
        crown(page, date, "present")
    click(page, "Previous month")
    crown(page, "2026-11-01", "pumpkin")
    click(page, "Previous month")
    expect(control(page, "Previous month")).to_be_disabled()
    for date in ("2026-10-26", "2026-10-27"):
        crown(page, date, "pumpkin")
    crown(page, "2026-10-01", "crown")

    assert toasts(page, "theme") == ["New theme unlocked: Christmas", "New theme unlocked: Halloween"]
    assert toasts(page, "Collect") == ["Achievement: Collect 3 presents", "Achievement: Collect 3 pumpkins"]
    assert len(toasts(page, "Finish 7 daily boards")) == 1

    a_year_on = datetime(2028, 1, 15, tzinfo=UTC)
    later = arrive(visitor, "settings", now=a_year_on, storage=saved(page, ""))
    for theme in ("Halloween", "Christmas"):
        click(later, theme)
        expect(later.locator("html")).to_have_attribute("data-scheme", theme.lower())


def test_crowning_a_missed_day_mends_the_streak(visitor: Visitor) -> None:
    page = arrive(visitor, now=datetime(2026, 12, 22, 9, tzinfo=UTC))
    daily = control(page, "Daily board")
    expect(daily).to_contain_text("Not played yet")
    expect(daily).to_contain_text("Next board in 15 hr")
    daily.click()
    play_to_the_end(page, quick_daily("2026-12-22"))
    click(page, "Menu")
    expect(daily).to_contain_text("Finished")
    expect(daily).to_contain_text("Streak: 1 day")

    click(page, "Calendar")
    crown(page, "2026-12-21", "present")
    expect(page.locator("main")).to_contain_text("Streak: 2 days")

    # It stands while today has no crown yet, and falls once a whole day is missed.
    for today, streak in ((23, 2), (24, 0)):
        set_now(page, datetime(2026, 12, today, 23, tzinfo=UTC))
        visit(page, "")
        expect(daily).to_contain_text(f"Streak: {streak} days")
        click(page, "Calendar")


def test_the_same_board_starts_over_and_the_best_is_kept(visitor: Visitor) -> None:
    page = arrive(visitor, "game=classic-4-20261225")
    assert page.url.endswith("#daily=2026-12-25")
    play(page, CHRISTMAS.moves[:5] + "ZZZ" + CHRISTMAS.moves[2:])
    expect_dialog(page, "No more moves")
    expect(control(page, "Undo")).to_have_count(0)

    # At a start the dialog is up before Babel, which writes this line.
    reload(page)
    expect(dialog(page)).to_contain_text("Next board in 12 hr")
    set_now(page, datetime(2026, 12, 25, 23, 30, tzinfo=UTC))
    control(page, "Share").focus()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(dialog(page)).to_contain_text("Next board in 30 min")
    expect(control(page, "Share")).to_be_focused()

    click(page, "New game")
    expect_position(page, CHRISTMAS, 0)
    assert (value(page, "best"), value(page, "undo")) == (CHRISTMAS.score, 3)


def test_midnight_passes_with_the_page_open(visitor: Visitor) -> None:
    eve, board = datetime(2026, 12, 21, 23, 59, 59, tzinfo=UTC), quick_daily("2026-12-21")
    playing = arrive(visitor, "daily=2026-12-21", now=eve)
    play(playing, board.moves[:20])
    home = visitor.open(context=playing.context)
    expect(control(home, "Daily board")).to_contain_text("In progress")

    # Home changes in the middle of a click, which still counts.
    control(home, "Daily board").hover(position={"x": 10, "y": 20})
    home.mouse.down()
    for page in (home, playing):
        set_now(page, eve + timedelta(seconds=9))
    expect(control(home, "Daily board")).to_contain_text("Not played yet")
    home.mouse.up()
    expect_position(home, quick_daily("2026-12-22"), 0)

    play(playing, board.moves[20:])
    expect_position(playing, board)
    click(playing, "Menu", "Calendar")
    expect(playing.locator("[data-date][aria-label*=present]")).to_have_attribute("data-date", "2026-12-21")


def test_every_time_zone_has_the_same_day(visitor: Visitor) -> None:
    # It is already the 26th on Kiritimati at the first instant, and still the 24th on Samoa at the second.
    for zone, hour in (("Pacific/Kiritimati", 23), ("Pacific/Pago_Pago", 0)):
        page = arrive(visitor, timezone_id=zone, now=datetime(2026, 12, 25, hour, 30, tzinfo=UTC))
        click(page, "Daily board")
        expect_position(page, CHRISTMAS, 0)
        click(page, "Menu", "Calendar")
        expect(page.locator("[aria-current=date]")).to_have_accessible_name("December 25, 2026")
        day(page, "2026-12-26").click(force=True, click_count=3)
        expect_toast(page, "That daily board opens on December 26, 2026 at midnight UTC.")
        assert page.locator("#toasts p").count() <= 1
        expect_screen(page, "Calendar")


def test_an_earlier_board_says_its_date_even_without_babel(visitor: Visitor) -> None:
    context = new_browser(visitor)
    context.route("**/installer.*.zip", lambda _route: None)
    expect(visitor.open("daily=2026-11-03", context=context).locator("#subtitle")).to_have_text("Nov 3, 2026")


@pytest.mark.parametrize(("locale", "direction"), [("en-US", "ltr"), ("ar", "rtl")])
def test_shared_result_takes_a_friend_to_the_board_with_a_score_to_beat(
    visitor: Visitor, locale: str, direction: str
) -> None:
    sender = arrive(visitor, "daily=2026-12-25", locale=locale, init_script=KEEP_SHARED)
    expect(sender.locator("html")).to_have_attribute("dir", direction)
    play(sender, CHRISTMAS.moves)
    act(sender, "share_daily")
    shared = sender.evaluate("shared")
    assert shared["url"] == f"{visitor.url}#daily=2026-12-25&beat=1472"
    edges = sender.evaluate(LEFT_EDGES_OF_FIRST_ROW, [shared["text"], direction])
    assert edges == sorted(set(edges)), "the squares are mirrored in a message"

    friend = arrive(visitor, shared["url"].partition("#")[2], locale=locale, init_script=KEEP_SHARED)
    expect_position(friend, CHRISTMAS, 0)
    expect(friend.locator("#subtitle")).to_contain_text("1,472")
    assert value(friend, "best") == 0
    play(friend, DAILY_PAST_4096.moves[:200])
    expect(friend.locator("#toasts [href='#i-flag']")).to_have_count(1)
    play(friend, "LURD" * 100)
    act(friend, "share_daily")
    answer = friend.evaluate("shared")
    assert answer["url"].endswith(f"&beat={value(friend, 'score')}")
    assert "1,472" in answer["text"].splitlines()[-1]
