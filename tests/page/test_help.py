"""How to play lists the keys that work."""

import pytest

from tests.page.fakes import FakePage

AZERTY = {"KeyW": "z", "KeyA": "q", "KeyQ": "a", "KeyZ": "w"}
COLEMAK = {"KeyS": "r", "KeyD": "s", "KeyR": "p", "KeyU": "l", "KeyI": "u"}


def help_on(layout, **settings):
    page = FakePage()
    page.browser.device.keyboard_layout.return_value = layout
    page.profile.change_settings(**settings)
    page.visit("help")
    return page.screen


@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        ({}, "Move W A S D Undo U Z Backspace New game R Hint ?"),
        (AZERTY, "Move Z Q S D Undo U Backspace New game R Hint ?"),
        (COLEMAK, "Move W A R S Undo U Z Backspace Hint ?"),
    ],
    ids=["unknown", "AZERTY", "Colemak"],
)
def test_keys_follow_the_layout(layout, keys):
    screen = help_on(layout)
    assert keys in screen
    assert ("QWERTY" in screen) == (not layout)


def test_no_letter_is_listed_when_letter_keys_are_off():
    assert "to move. Undo Backspace Menu Esc Sandbox Tap" in help_on({}, letter_keys=False)


def test_the_sandboxs_keys_are_listed():
    assert "Sandbox Redo Y Coach ? Edit E" in FakePage("help").screen
