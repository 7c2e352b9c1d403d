"""Sharing: the share sheet, else the clipboard, else text to select."""

from playwright.sync_api import expect

from tests.browser.harness import Visitor, wait_for_mark
from tests.browser.playing import (
    arrive,
    click,
    control,
    expect_dialog,
    expect_toast,
    play_to_the_end,
    toasts,
)
from tests.vectors import quick_daily

# Each of the two is "works", "missing", or the name of the error that the browser answers with.
FIT_BROWSER = """([sheet, clipboard]) => {
    window.passedOn = [];
    toastsShown.length = 0;
    const service = (name, outcome) => outcome === "missing" ? undefined : async content => {
        if (outcome !== "works") throw new DOMException("No.", outcome);
        passedOn.push([name, content, navigator.userActivation.isActive]);
    };
    const writeText = service("clipboard", clipboard);
    Object.defineProperties(navigator, {
        share: {value: service("sheet", sheet), configurable: true},
        clipboard: {value: writeText && {writeText}, configurable: true},
    });
}"""


def test_every_outcome_of_sharing_a_daily_score(visitor: Visitor) -> None:
    page = arrive(visitor, "daily=2026-12-25")
    wait_for_mark(page, "formatted")
    play_to_the_end(page, quick_daily("2026-12-25"))
    expect(control(page, "Share replay")).to_have_count(0)
    words = (
        "I scored 1,472 on the Twenty48 daily board of December 25, 2026.\n"
        "☆☆☆ · Streak: 1 day\nBiggest tile: 128 · No undo\n"
        "🟦🟦🟦🟩\n🟦🟦🟨🟦\n🟨🟩🟨🟩\n🟦🟧🟩🟦\nCan you beat it?"
    )
    url = f"{visitor.url}#daily=2026-12-25&beat=1472"

    def share(sheet: str, clipboard: str) -> None:
        page.evaluate(FIT_BROWSER, [sheet, clipboard])
        click(page, "Share")

    share("works", "works")
    assert page.evaluate("passedOn") == [["sheet", {"text": words, "url": url}, True]]
    assert toasts(page, "Copied") == []

    for sheet in ("missing", "NotAllowedError"):
        share(sheet, "works")
        expect_toast(page, "Copied to the clipboard.")
        assert page.evaluate("passedOn") == [["clipboard", f"{words} {url}", True]]

    share("AbortError", "works")
    expect_dialog(page, "No more moves")
    assert page.evaluate("passedOn") == []

    for outcomes in (("missing", "missing"), ("NotAllowedError", "NotAllowedError")):
        share(*outcomes)
        expect_dialog(page, "Copy this text")
        selected = page.get_by_role("textbox").evaluate(
            "field => field.value.slice(field.selectionStart, field.selectionEnd)"
        )
        assert selected == f"{words} {url}"
        expect(page.get_by_role("textbox")).to_be_focused()
        assert (page.evaluate("passedOn"), toasts(page, "Copied")) == ([], [])
        click(page, "Close")
        expect_dialog(page, "No more moves")
        expect(control(page, "Share")).to_be_focused()
