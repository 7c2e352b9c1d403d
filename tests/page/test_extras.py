"""Screens whose code or formats are downloaded after the start, and the offline copy's notices."""

import asyncio

import pytest

from tests.page.fakes import FakePage, words
from twenty48.errors import Twenty48Error
from twenty48_web.browser.tab import AppState

FAILURE = "That could not be loaded. Check your connection and try again."


class ShakyLoader:
    """Fails to load whatever is named in `broken`."""

    has_all_code = False

    def __init__(self, *broken):
        self.broken, self.loaded, self.chance = set(broken), [], asyncio.Event()

    async def load_code(self):
        self._load("code")

    async def load_babel(self, _pause):
        self._load("babel")

    async def import_screens(self, _pause):
        self._load("screens")

    async def free_spent_archives(self, _pause):
        pass

    async def next_chance(self, _failures):
        await self.chance.wait()
        self.chance.clear()

    def _load(self, name):
        if name in self.broken:
            raise Twenty48Error(FAILURE)
        self.loaded.append(name)


@pytest.mark.parametrize("fragment", ["", "daily", "play=classic-4"])
def test_home_and_a_game_wait_for_no_download(fragment):
    page = FakePage(fragment, loader=ShakyLoader("code"))
    assert "Play" in page.screen or "Undo" in page.screen


@pytest.mark.parametrize(
    ("fragment", "broken", "title"), [("help", "code", "How to play"), ("calendar", "babel", "Calendar")]
)
def test_a_screen_whose_download_fails_says_so_and_tries_again(fragment, broken, title):
    loader = ShakyLoader(broken)
    page = FakePage(fragment, loader=loader)
    assert FAILURE in page.screen
    page.tap("Try again")
    assert FAILURE in page.screen
    loader.broken.clear()
    page.tap("Try again")
    assert title in page.screen


def test_loading_goes_on_by_itself_and_the_waiting_screen_gives_way():
    loader = ShakyLoader("babel")
    page = FakePage("calendar", loader=loader)
    page.stage.tasks.spawn(page.extras.load_all())
    page.settle()
    assert (FAILURE in page.screen, page.toast) == (True, "")
    loader.broken.clear()
    loader.chance.set()
    page.settle()
    assert "Calendar" in page.screen
    assert loader.loaded == ["code", "babel", "screens"]


def test_a_hint_waits_for_the_coachs_code():
    page = FakePage("game=classic-5-7", loader=ShakyLoader("code"))
    page.tap("Hint")
    assert page.toast == FAILURE


def test_an_offline_copy_that_is_delayed_is_told_once_and_so_is_its_end():
    page = FakePage()
    [app_changed] = page.browser.tab.watch_app.call_args.args
    delayed = AppState(can_install=False, is_ready_offline=False, has_update=False, is_offline_delayed=True)
    ready = delayed._replace(is_ready_offline=True, is_offline_delayed=False)
    for page.browser.tab.app in (delayed, delayed, ready, ready):
        app_changed()
    assert [words(notice) for notice in page.browser.toast_area.tree] == [
        "Not ready to play offline yet. The download will go on when it can.",
        "Ready to play offline.",
    ]
