"""The stray second half of a double tap."""

import pytest

from twenty48_web.app.gestures import StrayTaps, Tap


@pytest.mark.parametrize(
    ("x", "at", "turn", "is_stray"),
    [
        (105, 0.18, 1, True),
        (100, 0.4, 1, True),
        (100, 0.18, 0, False),
        (200, 0.18, 1, False),
        (100, 1, 1, False),
    ],
    ids=["quick", "slow", "on the same controls", "elsewhere", "after a look"],
)
def test_second_tap(x, at, turn, is_stray):
    taps = StrayTaps()
    assert not taps.is_stray(Tap(100, 100, 0, 0))
    assert taps.is_stray(Tap(x, 100, at, turn)) == is_stray
