"""Backups carried to a fresh browser, and erasing."""

from playwright.sync_api import Page, expect

from tests.browser.harness import Visitor, reload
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
    expect_toast,
    figures,
    play,
    play_to_the_end,
    records,
    visit,
)
from tests.browser.profiles import profile_after
from tests.vectors import GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, quick_daily

GAME = GOAL_THEN_LOST


def statistics(page: Page) -> dict[str, str]:
    visit(page, "statistics")
    return figures(page.locator("main"))


def test_a_file_brings_everything_to_a_new_phone(visitor: Visitor) -> None:
    old = arrive(visitor, "daily=2026-12-25")
    play_to_the_end(old, quick_daily("2026-12-25"))
    deal(old, GAME)
    play(old, GAME.moves[:150])
    click(old, "Menu", "Settings", "Christmas")
    backup = download(old, "Export backup")

    new = arrive(visitor, "settings")
    for wrong, cause in (
        (b"Milk, eggs, bread", "This is not a Twenty48 backup."),
        (backup.decode()[:500].encode("utf-32-le"), "This backup was cut short or changed."),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "This is not a Twenty48 backup."),
        (backup[: len(backup) // 2], "This backup was cut short or changed."),
    ):
        choose_file(new, "Import backup", wrong)
        expect_toast(new, cause)
    expect_no_dialog(new)

    choose_file(new, "Import backup", backup.decode().replace("\n", "\r\n").encode("utf-16"))
    assert figures(dialog(new)) == {
        "Games played": "1",
        "Best score": statistics(old)["Best score"],
        "Daily boards finished": "1",
        "Games in progress": "1",
    }
    assert records(new) == {}
    click(new, "Import backup")
    expect_toast(new, "Backup imported.")
    expect(new.locator("html")).to_have_attribute("data-scheme", "christmas")

    once = records(new)
    choose_file(new, "Import backup", backup)
    expect_dialog(new, "This backup holds")
    click(new, "Import backup")
    expect_no_dialog(new)
    assert records(new) == once

    assert statistics(new) == statistics(old)
    click(new, "Menu")
    expect(control(new, "Daily board")).to_contain_text("Streak: 1 day")
    click(new, "Continue")
    expect_position(new, GAME, 150)


def test_pasted_text_replaces_a_game_only_after_asking(visitor: Visitor) -> None:
    clipboard = ["clipboard-read", "clipboard-write"]
    safari = arrive(visitor, "settings", storage=profile_after(GAME, 150), permissions=clipboard)
    click(safari, "Copy as text")
    expect_toast(safari, "Copied to the clipboard.")
    text = safari.evaluate("navigator.clipboard.readText()")

    app = arrive(visitor)
    deal(app, GOAL_ON_LAST_MOVE)
    play(app, GOAL_ON_LAST_MOVE.moves[:30])
    for answer, game, moves in (("Keep mine", GOAL_ON_LAST_MOVE, 30), ("Replace", GAME, 150)):
        click(app, "Menu", "Settings", "Paste a backup")
        app.get_by_role("textbox").fill(text)
        click(app, "Import backup", "Import backup")
        expect_dialog(app, "Replace your games in progress?")
        expect(dialog(app)).to_contain_text("3×3")
        click(app, answer, "Menu", "Continue")
        expect_position(app, game, moves)


def test_erasing_asks_first_and_spares_other_sites(visitor: Visitor) -> None:
    page = arrive(visitor, "settings", storage=profile_after(GAME, 150))
    page.evaluate("localStorage.setItem('other site', 'kept')")
    before = records(page)
    click(page, "Ocean", "Erase everything", "Cancel")
    assert records(page) == before != {}

    click(page, "Erase everything", "Erase everything")
    expect_toast(page, "Everything was erased.")
    expect(page.locator("html")).to_have_attribute("data-scheme", "auto")
    reload(page)
    assert records(page) == {}
    assert page.evaluate("localStorage.getItem('other site')") == "kept"
