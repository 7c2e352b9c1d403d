"""A browser with the last release installed takes up this one, and keeps everything.

It builds that release from git's history, so it runs only in CI, or when named:

    .venv/bin/pytest tests/browser/check_upgrade.py
"""

from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser.harness import (
    START_TIMEOUT_MS,
    StaticHost,
    Visitor,
    cells,
    reload,
    wait_for_snapshot,
    wait_until,
    wait_until_offline_ready,
)
from tests.browser.playing import CHRISTMAS_NOON, play
from tests.browser.released import released_site
from tests.browser.test_offline import let_the_new_worker_in, play_on, release, was_restored
from tests.vectors import quick_daily

DAY = "2026-10-26"
SNAPSHOTS = """async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const taken = (await cache.keys()).filter(request => request.url.includes("/snapshot."));
    return Promise.all(taken.map(async request => (await (await cache.match(request)).blob()).size > 0));
}"""


def what_the_player_has(page: Page) -> dict[str, object]:
    """Read off the screens, since an update may store it all in another form. It ends on the 5×5 game."""

    def show(fragment: str, selector: str) -> None:
        page.evaluate("fragment => { location.hash = fragment; }", fragment)
        expect(page.locator(selector).first).to_be_visible()

    show("achievements", "li.earned")
    has: dict[str, object] = {"achievements": page.locator("li.earned .strong").all_inner_texts()}
    show("calendar=2026-10", f"[data-date='{DAY}']")
    has["prize"] = (
        "pumpkin" in (page.locator(f"[data-date='{DAY}']").get_attribute("aria-label") or "").lower()
    )
    for fragment, last_cell in ((f"daily={DAY}", 15), ("play=classic-5", 24)):
        show(fragment, f"#board [role=gridcell] >> nth={last_cell}")
        counters = [page.locator(each).get_attribute("data-value") for each in ("#score", "#best", "#undo")]
        has[fragment] = (cells(page), counters)
    return has


def test_the_last_release_gives_way_to_this_one(visitor: Visitor, host: StaticHost, site: Path) -> None:
    host.folder = released_site()
    # The clock stands still, or each visit would add to the time played.
    page = visitor.open(f"daily={DAY}", service_workers=True, now=CHRISTMAS_NOON)
    play(page, quick_daily(DAY).moves)
    page.goto(f"{host.url}#play=classic-5")
    expect(page.locator("#board [role=gridcell]")).to_have_count(25)
    position = play_on(page)
    wait_until_offline_ready(page)
    old, had = release(page), what_the_player_has(page)
    assert had["prize"]

    host.folder = site
    reload(page)
    page.wait_for_function("() => twenty48.app.updateReady", timeout=START_TIMEOUT_MS)

    assert page.evaluate(SNAPSHOTS) == [True], "the update has taken a snapshot of its own"

    reload(page)
    assert release(page) != old
    assert was_restored(page)
    assert cells(page) == position
    assert what_the_player_has(page) == had

    let_the_new_worker_in(page)
    reload(page)
    wait_for_snapshot(page)
    wait_until(page, "async () => (await caches.keys()).length === 1")
    host.stop()
    reload(page)
    assert was_restored(page)
    assert cells(page) == position
    play_on(page)
