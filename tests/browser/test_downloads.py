"""Each file of a first visit, on a host that hangs, cuts it short or garbles it."""

import re
import time
from itertools import cycle
from pathlib import Path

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

OPENING = "languages/de.*.json"
NEEDED_TO_START = (OPENING, "languages/de.*.mo", "pyscript.*.js", "worker.*.js", "*.xz")


def start_files(site: Path) -> list[str]:
    paths = (path for pattern in NEEDED_TO_START for path in (site / "assets").glob(pattern))
    return sorted(path.relative_to(site).as_posix() for path in paths)


def open_with_fault(visitor: Visitor, host: StaticHost, files: list[str], fault: Fault) -> Page:
    host.fault = lambda path: fault if path.endswith(tuple(files)) else None
    host.requests.clear()
    hurry = HURRY if fault == "hang" else None
    return visitor.open("help", locale="de-DE", init_script=hurry, wait=False)


def wait_for_second_request(page: Page, host: StaticHost, name: str) -> None:
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while sum(name in path for path in host.requests) < 2:
        assert time.monotonic() < deadline, f"{name} was not asked for again"
        page.evaluate("dispatchEvent(new Event('online'))")  # This ends the pause before the next try.
        page.wait_for_timeout(50)


def test_these_tests_know_every_file_that_a_start_needs(visitor: Visitor, host: StaticHost) -> None:
    asked = bytes_before_playable(visitor.open("help", locale="de-DE"), host)
    decoration = (".html", ".woff2", ".svg", ".png", ".webmanifest")
    assert sorted(name for name in asked if not name.endswith(decoration)) == start_files(host.folder)


def test_each_file_that_fails_is_tried_again_and_reported(visitor: Visitor, host: StaticHost) -> None:
    """All files share one way of downloading, so they take the faults in turn."""
    faults: tuple[Fault, ...] = ("hang", "cut", "garble")
    for file, fault in zip(start_files(host.folder), cycle(faults)):
        page = open_with_fault(visitor, host, [file], fault)
        # The German words are themselves in one of the files.
        retry = "Try again" if Path(file).match(OPENING) else "Erneut versuchen"
        expect(page.locator("#trouble").get_by_role("button", name=retry), file).to_be_visible(
            timeout=START_TIMEOUT_MS
        )
        wait_for_second_request(page, host, file)
        page.context.close()
    visitor.expected = "Failed to load|no answer"


def test_a_start_goes_on_by_itself_once_the_files_come_and_passes_the_cache(
    visitor: Visitor, host: StaticHost
) -> None:
    files = [file for file in start_files(host.folder) if not Path(file).match(OPENING)]
    page = open_with_fault(visitor, host, files, "html")
    expect(page.locator("#trouble")).to_be_visible(timeout=START_TIMEOUT_MS)
    host.fault = lambda path: None
    wait_until_playable(page)
    expect(page.locator("#trouble")).to_be_hidden()


def test_screens_work_without_babel_and_take_its_formats_once_it_comes(
    visitor: Visitor, host: StaticHost
) -> None:
    faults: dict[str, Fault] = {"/installer.": "cut", "/babel.": "hang"}
    host.fault = lambda path: next((fault for name, fault in faults.items() if name in path), None)
    page = visitor.open("calendar")
    page.evaluate(HURRY + "null")
    for name in list(faults):
        wait_for_second_request(page, host, name)
        expect(page.get_by_role("heading", name=re.compile(r"^\d{4}-\d\d$"))).to_be_visible()
        del faults[name]
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("heading", name=re.compile(r"^[A-Z]\w+ \d{4}$"))).to_be_visible(
        timeout=START_TIMEOUT_MS
    )
    visitor.expected = "Failed to load"
