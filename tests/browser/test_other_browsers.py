"""The opening, the hand-over, an undo and a return visit in Firefox and in WebKit, the engine of Safari."""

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

from tests.browser.harness import HAS_SNAPSHOT, StaticHost
from tests.browser.playing import KEYS
from tests.browser.test_opening import LINK, MOVES, SETUP, records, records_of_the_engine
from twenty48 import replay

START_TIMEOUT_SECONDS = 90
SELENIUM_KEYS = {"L": Keys.ARROW_LEFT, "U": Keys.ARROW_UP, "R": Keys.ARROW_RIGHT, "D": Keys.ARROW_DOWN}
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
    # The optimising compiler costs more than it saves here.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    executable = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        # The optimising compiler, and a GPU's work done by the processor, cost more than they save here.
        variables = {"DISPLAY": display, "JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(executable, env=os.environ | variables)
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


PRESS_ALL = """for (const key of arguments[0]) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, code: key, bubbles: true}));
}"""


def test_a_hundred_moves_across_the_hand_over_then_undo_and_reload(driver: WebDriver, site: Path) -> None:
    driver.set_window_size(500, 850)
    with StaticHost(site) as host:
        host.refuse = lambda path: ".wasm." in path
        driver.get(f"{host.url}#{LINK}")
        wait_until(driver, "performance.getEntriesByName('opened').length")
        press(driver, SELENIUM_KEYS[MOVES[0]])
        driver.execute_script(PRESS_ALL, [KEYS[move] for move in MOVES[1:60]])
        assert cells(driver) == list(replay(SETUP, MOVES[:60]).cells)
        wait_until(driver, TILES_SIT_ON_CELLS)

        host.refuse = lambda path: False
        wait_until(
            driver, "dispatchEvent(new Event('online')) && performance.getEntriesByName('playable').length"
        )
        assert driver.execute_script("return performance.getEntriesByName('restored').length") == 1
        driver.execute_script(PRESS_ALL, [KEYS[move] for move in MOVES[60:]])
        assert cells(driver) == list(replay(SETUP, MOVES).cells)
        assert records(driver.execute_script("return {...localStorage}")) == records_of_the_engine(MOVES)
        undone = press(driver, "z")
        assert undone == list(replay(SETUP, MOVES[:-1]).cells)

        wait_until(driver, "twenty48.app.offlineReady")
        assert driver.execute_script(f"return ({HAS_SNAPSHOT})()")
        driver.refresh()
        wait_until(driver, "performance.getEntriesByName('playable').length")
        assert driver.execute_script("return performance.getEntriesByName('restored').length") == 1
        assert cells(driver) == undone
        assert press(driver, SELENIUM_KEYS[MOVES[-1]]) == list(replay(SETUP, MOVES).cells)
