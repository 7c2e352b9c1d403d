"""Back, Forward and dialogs, on a fake history."""

import json
from pathlib import Path

import pytest

from tests.page.fakes import FakePage
from tests.vectors import MARATHON
from twenty48.rules.recording import MOST_LINK_MOVES, Recording
from twenty48.sharing.replay_files import replay_file
from twenty48_web.markup.actions import FILE_PICKED, Action

MANIFEST = json.loads((Path(__file__).parents[2] / "manifest.webmanifest").read_text())


def test_back_closes_a_dialog_before_it_leaves_the_screen():
    page = FakePage()
    page.tap("Settings")
    page.tap("Erase everything")
    page.step(-1)
    assert (page.dialog, page.history.fragment) == ("", "settings")
    page.step(-1)
    assert page.history.fragment == ""


def test_closing_a_dialog_leaves_no_entry_for_back_to_stop_at():
    page = FakePage("settings")
    page.tap("Erase everything")
    page.tap("Cancel")
    page.step(-1)
    assert page.history.has_left


def test_bad_link_opens_home_with_the_reason_in_place_of_its_entry():
    page = FakePage("calendar=2026-13")
    assert "“2026-13” is not a month" in page.screen
    assert [fragment for _mark, fragment in page.history.entries] == [""]


@pytest.mark.parametrize("url", [MANIFEST["start_url"], *(each["url"] for each in MANIFEST["shortcuts"])])
def test_every_address_in_the_manifest_opens(url):
    assert "leads nowhere" not in FakePage(url.partition("#")[2]).screen


def test_daily_without_a_date_is_todays_board():
    assert FakePage("daily").history.fragment == "daily=2026-12-25"


def test_back_returns_to_the_first_of_two_replays_too_long_for_a_link():
    page = FakePage()
    for extra in (1, 2):
        recording = Recording(MARATHON.setup, MARATHON.moves[: MOST_LINK_MOVES + extra])
        page.visit("statistics")
        page.browser.files.picked.return_value = replay_file(recording).encode()
        page.do(FILE_PICKED)
    page.step(-2)
    page.wait_until(lambda: "Move 0 of" in page.screen)
    assert "Move 0 of 10,001" in page.screen


def test_action_that_nothing_is_bound_to_is_an_error():
    with pytest.raises(KeyError, match="plya"):
        FakePage().do(Action("plya"))


@pytest.mark.parametrize(
    "way", [["Play"], ["Calendar", "2026-12-20"], ["Settings", "Erase everything", "Cancel"]]
)
def test_back_from_home_leaves_the_site_after_any_trips_by_menu(way):
    page = FakePage()
    for _trip in range(3):
        for label in [*way, "Menu"]:
            page.tap(label)
    assert (page.history.fragment, page.stage.shell.router.fragment) == ("", "")
    page.step(-1)
    assert page.history.has_left


def test_menu_opens_home_for_someone_who_came_by_a_link():
    page = FakePage("settings")
    page.tap("Menu")
    assert (page.history.fragment, page.history.has_left) == ("", False)
