"""Telling a held undo key from presses, on a keyboard with a clock of its own."""

from collections import deque

import pytest

from twenty48.play.events import Command
from twenty48_console.terminal.keyboard import Key, RepeatFilter, meaning

Strokes = list[tuple[int, str]]
"""Letters, each with the millisecond at which it comes."""


class Keyboard:
    def __init__(self, strokes: Strokes) -> None:
        self.now = 0
        self._strokes = deque(strokes)

    def read(self, milliseconds: int) -> Command | Key | None:
        if not self._strokes or self._strokes[0][0] > self.now + milliseconds:
            self.now += milliseconds
            return None
        at, letter = self._strokes.popleft()
        self.now = max(self.now, at)
        return meaning(letter)


def taken(strokes: Strokes) -> list[Command | Key]:
    keyboard = Keyboard(strokes)
    repeats = RepeatFilter(keyboard.read, lambda: keyboard.now / 1000)
    keys = []
    while keyboard.now < strokes[-1][0] + 1000:
        keys.append(repeats.next_key(500))
    return [key for key in keys if key]


def undo_at(*times: int) -> Strokes:
    return [(at, "u") for at in times]


def held(start: int = 0, pause: int = 500, interval: int = 30) -> Strokes:
    return undo_at(start, *range(start + pause, start + 2000, interval))


@pytest.mark.parametrize(("pause", "interval"), [(500, 30), (660, 40), (250, 33), (500, 90), (1000, 100)])
def test_a_held_key_is_one_undo(pause: int, interval: int) -> None:
    assert taken(held(0, pause, interval)) == [Command.UNDO]


def test_a_hold_outlasts_a_stall_on_the_line() -> None:
    assert taken(held() + undo_at(2300, 2330, 2360, 2390)) == [Command.UNDO]


def test_presses_before_and_after_a_hold_count() -> None:
    assert taken([*undo_at(0), *held(300), *undo_at(2600)]) == [Command.UNDO] * 3


def test_another_key_ends_a_hold() -> None:
    assert taken([*held(), (2000, "a"), (2010, "u")]) == [Command.UNDO, Command.LEFT, Command.UNDO]


@pytest.mark.parametrize(
    "times",
    [
        (0, 0, 0, 0),
        (0, 30, 60, 90),
        (0, 130, 260, 390),
        (0, 500, 1000, 1500),
        (0, 500, 500, 500),
        (0, 500, 530),
    ],
    ids=str,
)
def test_every_press_by_a_finger_or_a_script_counts(times: tuple[int, ...]) -> None:
    assert taken(undo_at(*times)) == [Command.UNDO] * len(times)


def test_keys_that_were_read_ahead_keep_their_order() -> None:
    strokes = [*undo_at(0, 500, 530), (560, "a"), (560, "q")]
    assert taken(strokes) == [*[Command.UNDO] * 3, Command.LEFT, Key.QUIT]


def test_a_held_arrow_keeps_moving() -> None:
    assert taken([(at, "a") for at, _letter in held()]) == [Command.LEFT] * len(held())
