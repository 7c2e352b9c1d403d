"""The order and the life of toasts, and what sharing claims."""

from tests.page.fakes import FakePage
from tests.vectors import GOAL_THEN_LOST
from twenty48.sharing.links import ToReplay, format_link
from twenty48_web.browser.sharing import Outcome


def test_answer_to_a_tap_comes_first_and_replaces_the_last():
    page = FakePage("calendar")
    page.stage.shell.toasts.tell("News")
    for day in ("2026-12-27", "2026-12-28"):
        page.tap(day)
        assert f"opens on {day}" in page.toast
    page.tap("Menu")
    assert page.toast == "News"


def replay_page():
    page = FakePage(format_link(ToReplay(GOAL_THEN_LOST.recording)))
    page.wait_until(lambda: "Share replay" in page.screen)
    return page


def test_cancelling_the_share_sheet_does_nothing():
    page = replay_page()
    page.browser.share_sheet.outcome = Outcome.CANCELLED
    page.tap("Share replay")
    assert (page.dialog, page.toast, page.browser.share_sheet.copied) == ("", "", [])


def test_sharing_a_replay_claims_no_score():
    page = replay_page()
    page.tap("Share replay")
    assert page.browser.share_sheet.shared[0].startswith("Watch this game of Twenty48")
