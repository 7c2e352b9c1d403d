"""What Settings offers on each kind of device."""

import pytest

from tests.page.fakes import FakePage


def test_browser_is_asked_to_keep_saves_at_the_start():
    page = FakePage("settings")
    page.browser.device.ask_to_persist.assert_called_once()
    assert "Protect my saves" not in page.screen


def test_browser_that_would_prompt_is_asked_only_from_its_control():
    page = FakePage("settings", prompts_to_persist=True)
    page.browser.device.ask_to_persist.assert_not_called()
    page.browser.device.ask_to_persist.return_value = False
    page.tap("Protect my saves")
    assert "made no promise" in page.toast


def test_vibration_has_a_switch_only_where_something_can_vibrate():
    page = FakePage("settings")
    assert "Vibration: on" in page.screen
    page.browser.device.can_vibrate = False
    page.refresh()
    assert "Vibration" not in page.screen


def test_guard_says_where_it_starts():
    assert "64 or more" in FakePage("settings").screen


@pytest.mark.parametrize("screen", ["", "settings"])
def test_language_can_be_chosen_and_left_to_the_browser_again(screen):
    page = FakePage(screen)
    page.tap("Language")
    assert "Browser’s language" not in page.dialog
    page.tap("Dansk")
    assert page.profile.settings.language == "da"
    page.tap("Language")
    page.tap("Browser’s language")
    assert page.profile.settings.language == ""
    assert "English" in page.screen
