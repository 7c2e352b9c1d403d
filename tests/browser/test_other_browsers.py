"""Start, move, undo and reload in Firefox and in WebKit, the engine of Safari."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import HAS_SNAPSHOT

START_TIMEOUT_SECONDS = 90
TILES_SIT_ON_CELLS = """[...document.querySelectorAll("#tiles .tile:not(.gone)")].every(tile =>
    [...document.querySelectorAll("#board .cell")].some(cell =>
        ["left", "top", "right", "bottom"].every(side =>
            Math.abs(cell.getBoundingClientRect()[side] - tile.getBoundingClientRect()[side]) < 1)))"""


def need(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("TWENTY48_ALL_BROWSERS") else pytest.skip
        give_up(f"{names[0]} is not on PATH; .ci/install-browsers installs it")
    return path


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    executable = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(executable, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout is not None
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Iterator[WebDriver]:
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        yield driver


def wait_until(driver: WebDriver, condition: str) -> None:
    wait = WebDriverWait(driver, START_TIMEOUT_SECONDS, poll_frequency=0.1)
    wait.until(lambda _: driver.execute_script(f"return Boolean({condition})"), condition)


def cells(driver: WebDriver) -> list[int]:
    script = "return [...document.querySelectorAll('#board [role=gridcell]')].map(cell => cell.dataset.value)"
    return [int(value) for value in driver.execute_script(script)]


def press(driver: WebDriver, key: str) -> list[int]:
    """Returns the position that the key leads to."""
    before = cells(driver)
    webdriver.ActionChains(driver).send_keys(key).perform()
    WebDriverWait(driver, 10, poll_frequency=0.1).until(lambda _: cells(driver) != before, "nothing moved")
    return cells(driver)


def test_start_move_undo_and_reload(driver: WebDriver, site_url: str) -> None:
    driver.set_window_size(500, 850)
    driver.get(site_url)
    wait_until(driver, "performance.getEntriesByName('playable').length")
    driver.execute_script("location.hash = 'game=classic-4-7'")
    wait_until(driver, "document.getElementById('board')")
    after_one = press(driver, Keys.ARROW_LEFT)
    after_two = press(driver, Keys.ARROW_DOWN)
    assert press(driver, "z") == after_one
    wait_until(driver, TILES_SIT_ON_CELLS)

    wait = WebDriverWait(driver, START_TIMEOUT_SECONDS, poll_frequency=0.1)
    wait.until(lambda _: driver.execute_script(f"return ({HAS_SNAPSHOT})()"), "no snapshot")
    driver.refresh()
    wait_until(driver, "performance.getEntriesByName('playable').length")
    assert driver.execute_script("return performance.getEntriesByName('restored').length") == 1
    assert cells(driver) == after_one
    assert press(driver, Keys.ARROW_DOWN) == after_two
