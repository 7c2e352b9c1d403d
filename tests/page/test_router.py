"""Back, Forward and dialogs, on a fake history."""

import json
from functools import partial
from pathlib import Path
from random import Random

import pytest

from tests.page.fakes import FakePage
from tests.vectors import MARATHON
from twenty48.rules.recording import MOST_LINK_MOVES, Recording
from twenty48.sharing.links import ToReplay, format_link, replay_file
from twenty48_web.features.settings.backups import erase_dialog
from twenty48_web.markup.actions import BACK, FILE_PICKED, FOLLOW_LINK, MENU, Action
from twenty48_web.markup.tree import view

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
    assert [fragment for _state, fragment in page.history.entries] == [""]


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


@pytest.mark.parametrize(
    ("link", "arrows"), [("settings", {"Menu": ""}), ("lesson=corner", {"Back": "learn", "Menu": ""})]
)
def test_arrow_goes_up_from_a_link_and_adds_no_entry(link, arrows):
    page = FakePage(link)
    for arrow, fragment in arrows.items():
        page.tap(arrow)
        assert [fragment for _state, fragment in page.history.entries] == [fragment]


def test_reviews_arrow_goes_back_to_where_it_was_opened():
    link = format_link(ToReplay(Recording(MARATHON.setup, MARATHON.moves[:3])))
    page = FakePage(link)
    page.wait_until(lambda: "Review" in page.screen)
    page.tap("Review")
    page.tap("Back")
    assert (page.history.fragment, page.history.index) == (link, 0)


@pytest.mark.parametrize("seed", range(5))
def test_history_matches_the_screen_and_stays_short_on_any_walk(seed):
    random, page = Random(seed), FakePage()
    links = ["#learn", "#lesson=corner", "#help", "#play=classic-3", "#play=classic-4", "#settings"]
    router, dialogs = page.stage.shell.router, page.stage.shell.dialogs
    steps = [
        *(partial(page.stage.perform, action) for action in (BACK, BACK, MENU, *map(FOLLOW_LINK, links))),
        partial(dialogs.open, "any", view(erase_dialog)),
        dialogs.close,
    ]
    for _step in range(60):
        for _quick in range(random.randint(1, 3)):  # These come before the browser has finished a step.
            random.choice(steps)()
        page.settle()
        assert page.history.fragment == router.fragment
        assert len(page.history.state) == page.history.index + 1
    assert len(page.history.entries) <= 7
    page.do(MENU)
    assert (page.history.index, page.history.has_left) == (0, False)


def test_step_that_the_browser_drops_does_not_jam_the_address(monkeypatch):
    monkeypatch.setattr("twenty48_web.shell.router._STEP_SECONDS", 0)
    page = FakePage()
    page.tap("Settings")
    del page.history.entries[0]
    page.history.index = 0
    page.tap("Menu")
    page.tap("How to play")
    assert [fragment for _state, fragment in page.history.entries] == ["", "help"]


@pytest.mark.parametrize("fragment", ["goog_rewarded", "google_vignette", "settings#google_vignette"])
def test_fragment_of_an_ad_is_ignored_and_ours_is_put_back(fragment):
    page = FakePage()
    page.tap("Settings")
    screen = page.stage.screen
    page.visit(fragment)
    assert (page.stage.screen, page.history.fragment) == (screen, "settings")
    page.step(-1)  # An ad does this as it closes.
    assert (page.stage.screen, page.history.fragment) == (screen, "settings")
    assert "leads nowhere" not in FakePage(fragment).screen
