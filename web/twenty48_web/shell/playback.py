"""A board that plays by itself, and its controls: play, pause and speed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48_web.components.controls import button, icon_button
from twenty48_web.markup.actions import PLAY_OR_PAUSE, Action, Choice
from twenty48_web.markup.tree import Attribute, Child, Tree, h
from twenty48_web.shell.screen import Screen

NEXT_SPEED = Action("speed")
STEP = Choice("step", int)


class Pace(NamedTuple):
    is_playing: bool
    speed: int


def play_button(pace: Pace) -> Tree:
    # Translators: starts or pauses playback, as on a video player.
    label, symbol = (_("Pause"), "pause") if pace.is_playing else (_("Play the moves"), "play")
    return icon_button(label, PLAY_OR_PAUSE, symbol, ".primary", id="playback")


def speed_button(pace: Pace) -> Tree:
    label = _("Speed")
    return button(f"{pace.speed}×", NEXT_SPEED, ".round", id="speed", aria_label=f"{label} {pace.speed}×")


def transport(pace: Pace, before: Child = None, after: Child = None, **attributes: Attribute) -> Tree:
    """The row of buttons that plays a game, or steps through it."""
    back, forward = step_buttons()
    buttons = before, back, play_button(pace), forward, speed_button(pace), after
    return h("div.transport", *buttons, dir="ltr", **attributes)


def step_buttons() -> tuple[Tree, Tree]:
    back = icon_button(_("Step back"), STEP(-1), "step-back")
    return back, icon_button(_("Step forward"), STEP(1), "step-forward")


_SPEEDS = (1, 2, 4, 16)
_MOVE_SECONDS = 0.4


class Playback:
    def __init__(self, screen: Screen, step: Callable[[], Awaitable[bool]], speed: int = 1) -> None:
        """`step` shows the next move, and returns whether another follows."""
        self._shell = screen.shell
        self._step = step
        self._speed = speed
        self._task: asyncio.Task[None] | None = None
        screen.on(NEXT_SPEED, self._next_speed)

    @property
    def pace(self) -> Pace:
        return Pace(self._task is not None and not self._task.done(), self._speed)

    def play(self) -> None:
        self.pause()
        self._task = self._shell.tasks.spawn(self._run())

    def pause(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def play_or_pause(self) -> None:
        if self.pace.is_playing:
            self.pause()
        else:
            self.play()

    def _next_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    async def _run(self) -> None:
        while await self._step():
            self._shell.draw()
            await asyncio.sleep(_MOVE_SECONDS / self._speed)


def move_counter(move: int, total: int) -> str:
    return _("Move {number} of {total}", number=move, total=total)


def move_slider(choice: Choice[int], move: int, first: int, last: int) -> Tree:
    # Translators: labels the slider that runs through a game's moves.
    label = _("Move number")
    return h(
        "input",
        type="range",
        id="slider",
        min=first,
        max=last,
        value=move,
        data_input=choice.name,
        aria_label=label,
        dir="ltr",
    )
