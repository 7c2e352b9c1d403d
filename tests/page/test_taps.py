"""Which clicks count: one press is one action, on the control that was pressed."""

import pytest

from twenty48_web.app.input import Press, StrayClicks


@pytest.mark.parametrize(
    ("x", "at", "now_there", "clicked", "is_stray"),
    [
        (105, 0.18, "hint", "hint", True),
        (100, 0.4, "hint", "hint", True),
        (100, 0.18, "next", "next", False),
        (115, 0.18, "next", "hint", False),
        (200, 0.18, "hint", "undo", False),
        (100, 1, "hint", "hint", False),
    ],
    ids=["quick", "slow", "on the same control", "on its neighbour", "elsewhere", "after a look"],
)
def test_second_tap(x, at, now_there, clicked, is_stray):
    clicks = StrayClicks(lambda x, _y: now_there if x == 100 else clicked)
    assert not clicks.is_stray(Press(100, 100, "next", False, released_at=0), "next", 0)
    assert clicks.is_stray(Press(x, 100, clicked, False, released_at=at), clicked, at) == is_stray


def test_control_that_came_between_press_and_release_is_not_pressed():
    assert StrayClicks(lambda _x, _y: "next").is_stray(Press(control="move", released_at=5), "next", 5)


def test_press_that_has_acted_does_not_act_again():
    press = Press(control="move", has_acted=True, released_at=5)
    assert StrayClicks(lambda _x, _y: "move").is_stray(press, "move", 5)


def test_click_of_a_screen_reader_is_not_judged_by_an_earlier_swipe():
    assert not StrayClicks(lambda _x, _y: "").is_stray(Press(has_acted=True, released_at=5), "undo", 9)
