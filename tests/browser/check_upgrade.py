"""A browser with the last release installed takes up this one, and keeps everything.

It builds that release from git's history, so it runs only when named:

    .venv/bin/pytest tests/browser/check_upgrade.py
"""

from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser.harness import (
    PREFIX,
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
from tests.browser.released import build_released_site
from tests.browser.test_offline import let_the_new_worker_in, play_on, release, was_restored
from tests.vectors import quick_daily

DAY = "2026-10-26"


def profile(page: Page) -> dict[str, str]:
    entries: dict[str, str] = page.evaluate("({...localStorage})")
    return {key: text for key, text in entries.items() if not key.startswith(f"{PREFIX}page.")}


def test_the_last_release_gives_way_to_this_one(
    visitor: Visitor, host: StaticHost, site: Path, tmp_path: Path
) -> None:
    host.folder = tmp_path / "released"
    build_released_site(host.folder)
    # The clock stands still, or each visit would add to the time played.
    page = visitor.open(f"daily={DAY}", service_workers=True, now=CHRISTMAS_NOON)
    play(page, quick_daily(DAY).moves)
    page.goto(f"{host.url}#play=classic-5")
    expect(page.locator("#board [role=gridcell]")).to_have_count(25)
    position = play_on(page)
    wait_until_offline_ready(page)
    old = release(page)

    host.folder = site
    reload(page)
    page.wait_for_function("() => twenty48.app.updateReady", timeout=START_TIMEOUT_MS)
    saved = profile(page)
    assert {PREFIX + key for key in ("game.board.classic-5", "results.daily", "crowns")} <= saved.keys()

    reload(page)
    assert release(page) != old
    assert cells(page) == position
    assert profile(page) == saved

    let_the_new_worker_in(page)
    reload(page)
    wait_for_snapshot(page)
    wait_until(page, "async () => (await caches.keys()).length === 1")
    host.stop()
    reload(page)
    assert was_restored(page)
    assert cells(page) == position
    play_on(page)
