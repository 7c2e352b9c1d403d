"""Each file of a first visit, on a host that hangs, cuts it short or garbles it."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.harness import (
    HURRY,
    START_TIMEOUT_MS,
    Fault,
    StaticHost,
    Visitor,
    bytes_before_playable,
    wait_until_playable,
)
from tests.browser.playing import arrive, click, control, play, visit
from tests.vectors import quick_daily

OPENING = "languages/de.*.json"
NEEDED_TO_START = (OPENING, "languages/de.*.mo", "pyscript.*.js", "*.xz")


def start_files(site: Path) -> list[str]:
    paths = (path for pattern in NEEDED_TO_START for path in (site / "assets").glob(pattern))
    return sorted(path.relative_to(site).as_posix() for path in paths)


def open_with_fault(visitor: Visitor, host: StaticHost, files: list[str], fault: Fault) -> Page:
    host.fault = lambda path: fault if path.endswith(tuple(files)) else None
    host.requests.clear()
    hurry = HURRY if fault == "hang" else None
    return visitor.open("play=classic-4", locale="de-DE", init_script=hurry, wait=False)


def wait_for_second_request(page: Page, host: StaticHost, name: str) -> None:
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while sum(name in path for path in host.requests) < 2:
        assert time.monotonic() < deadline, f"{name} was not asked for again"
        page.evaluate("dispatchEvent(new Event('online'))")  # This ends the pause before the next try.
        page.wait_for_timeout(50)


def test_these_tests_know_every_file_that_a_start_needs(visitor: Visitor, host: StaticHost) -> None:
    asked = bytes_before_playable(visitor.open(locale="de-DE"), host)
    decoration = (".html", ".woff2", ".svg", ".png", ".webmanifest")
    assert sorted(name for name in asked if not name.endswith(decoration)) == start_files(host.folder)


@pytest.mark.parametrize("fault", ["hang", "cut", "garble"])
def test_each_file_that_fails_is_tried_again_and_reported(
    visitor: Visitor, host: StaticHost, fault: Fault
) -> None:
    for file in start_files(host.folder):
        page = open_with_fault(visitor, host, [file], fault)
        # The German words are themselves in one of the files.
        retry = "Try again" if Path(file).match(OPENING) else "Erneut versuchen"
        expect(page.locator("#trouble").get_by_role("button", name=retry), file).to_be_visible(
            timeout=START_TIMEOUT_MS
        )
        wait_for_second_request(page, host, file)
        page.context.close()
    visitor.errors[:] = [
        error for error in visitor.errors if not re.search("Failed to load|no answer", error)
    ]


def test_a_start_goes_on_by_itself_once_the_files_come_and_passes_the_cache(
    visitor: Visitor, host: StaticHost
) -> None:
    files = [file for file in start_files(host.folder) if not Path(file).match(OPENING)]
    page = open_with_fault(visitor, host, files, "html")
    expect(page.locator("#trouble")).to_be_visible(timeout=START_TIMEOUT_MS)
    host.fault = lambda path: None
    wait_until_playable(page)
    expect(page.locator("#trouble")).to_be_hidden()


def test_each_file_that_comes_after_the_start_is_waited_for_and_tried_again(
    visitor: Visitor, host: StaticHost
) -> None:
    faults: dict[str, Fault] = {"/rest.": "garble", "/installer.": "cut", "/babel.": "hang"}
    host.fault = lambda path: next((fault for name, fault in faults.items() if name in path), None)
    page = visitor.open()
    page.evaluate(HURRY + "null")
    page.get_by_role("link", name="Calendar").click()
    for name in list(faults):
        wait_for_second_request(page, host, name)
        expect(page.get_by_role("alert").filter(has_text="could not be loaded"), name).to_be_visible(
            timeout=START_TIMEOUT_MS
        )
        del faults[name]
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("[data-date]").first).to_be_visible(timeout=START_TIMEOUT_MS)
    visitor.errors[:] = [error for error in visitor.errors if "Failed to load" not in error]


def test_a_game_is_played_to_its_end_on_the_files_of_the_start(visitor: Visitor, host: StaticHost) -> None:
    host.fault = lambda path: "hang" if "/rest." in path else None
    page = arrive(visitor, "daily=2026-10-26&beat=100%20", permissions=["clipboard-write"])
    play(page, quick_daily("2026-10-26").moves)
    click(page, "Share")
    page.wait_for_function("() => toastsShown.join().match(/copied/i)")
    visit(page, "")
    expect(control(page, "Play").first).to_be_visible()
