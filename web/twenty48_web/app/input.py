"""Listens to the browser's events, and hands the stage an action for each one that means something."""

import json
import time
from collections.abc import Callable
from typing import NamedTuple

from twenty48_web.app.early_input import replay_early_input
from twenty48_web.app.gestures import StrayTaps, Tap, is_drag, swipe_direction
from twenty48_web.app.keys import key_action
from twenty48_web.app.stage import Stage
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.markup.actions import BACK, MENU, MOVE, Action

_CONTROLS = "a, button, input, textarea, summary"
_KEY_FIELDS = "key code repeat target.localName target.type ctrlKey altKey metaKey"
_POINTER_FIELDS = "pointerId clientX clientY"
_EDGE_PIXELS = 36


class _Press(NamedTuple):
    x: float = 0
    y: float = 0
    is_by_mouse: bool = True


class Input:
    def __init__(self, stage: Stage, has_letter_keys: Callable[[], bool]) -> None:
        self._stage = stage
        self._has_letter_keys = has_letter_keys
        self._stray_taps = StrayTaps()
        self._swiper: int | None = None
        """The pointer that may become a swipe."""
        self._press = _Press()
        self._has_swiped = False
        self._was_dragged = False
        self._has_focus_from_a_click = False
        document = bridge.document
        bridge.listen_to_fields(document, "keydown", _KEY_FIELDS, self._key_down, passive=False)
        bridge.listen(document, "click", self._click, passive=False)
        bridge.listen(document, "input", self._input)
        bridge.listen(document, "pointerdown", self._pointer_down)
        bridge.listen_to_fields(document, "pointermove", _POINTER_FIELDS, self._pointer_move)
        bridge.listen_to_fields(document, "pointerup", _POINTER_FIELDS, self._pointer_up)
        bridge.listen(document, "pointercancel", self._pointer_cancel)
        app = bridge.find("app")
        bridge.listen(app, "touchstart", self._touch_start, passive=False)
        bridge.listen_to_fields(app, "touchmove", "cancelable", self._touch_move, passive=False)

    def replay_early_input(self) -> None:
        replay_early_input(self._stage, json.loads(bridge.boot.takeEarlyInput()), self._key_action)

    def _key_action(self, key: str, code: str) -> Action | None:
        if action := self._stage.screen.own_key(key):
            return action
        action = key_action(key, code, self._has_letter_keys)
        if action == MENU and BACK in self._stage.screen.keys:
            action = BACK
        return action if action and self._stage.screen.takes_key(action) else None

    def _key_down(
        self, key: str | None, code: str | None, is_repeat: bool, tag: str, input_type: str, *modifiers: bool
    ) -> bool:
        if key == "Enter" and is_repeat and tag != "textarea":
            return True  # Held down, it would press a button again and again.
        if key == "Tab":
            self._has_focus_from_a_click = False
        # Autofill sends key events that have neither a key nor a code.
        action = None if any(modifiers) else self._key_action(key or "", code or "")
        if action is None or _belongs_to_control(tag, input_type, key):
            return False
        if action.name == MOVE.name and self._has_focus_from_a_click:
            # Or a later Enter would press the button that was clicked.
            self._has_focus_from_a_click = False
            self._stage.shell.display.focus_board()
        if action.name == MOVE.name or not is_repeat:
            self._stage.perform(action)
        return True

    def _click(self, event: Js) -> None:
        was_dragged, self._was_dragged = self._was_dragged, False
        action = _action_of(event.target.closest("[data-action]"))
        # A key clicks with no detail.
        if event.detail:
            self._has_focus_from_a_click = True
            # A mouse swipe may end on the button of a dialog that has just opened.
            is_swipe = was_dragged and self._stage.screen.takes_swipes
            name = action.name if action else ""
            tap = Tap(
                event.clientX,
                event.clientY,
                time.monotonic(),
                self._stage.turns,
                name,
                self._press.is_by_mouse,
            )
            if is_swipe or self._stray_taps.is_stray(tap) or name == MOVE.name:
                event.preventDefault()
                return
        if action:
            self._stage.perform(action)

    def _input(self, event: Js) -> None:
        if name := event.target.getAttribute("data-input"):
            self._stage.perform(Action(name, event.target.value))

    def _pointer_down(self, event: Js) -> None:
        control = event.target.closest(_CONTROLS)
        # A second finger is not primary, and so ends the first one's swipe.
        may_swipe = event.isPrimary and event.button == 0 and self._may_swipe_from(event.target)
        self._swiper = event.pointerId if may_swipe else None
        self._has_swiped = False
        self._press = _Press(event.clientX, event.clientY, event.pointerType == "mouse")
        # An on-screen arrow acts at once, since browsers send no click while two fingers are down.
        if (action := _action_of(control)) and action.name == MOVE.name and event.button == 0:
            self._stage.perform(action)

    def _pointer_move(self, pointer: int, x: float, y: float, *, is_finished: bool = False) -> None:
        if pointer != self._swiper:
            return
        if direction := swipe_direction(x - self._press.x, y - self._press.y, is_finished=is_finished):
            self._swiper = None
            if self._stage.takes_swipes:
                self._has_swiped = True
                self._stage.perform(MOVE(direction))

    def _pointer_up(self, pointer: int, x: float, y: float) -> None:
        self._pointer_move(pointer, x, y, is_finished=True)
        self._swiper = None
        self._was_dragged = is_drag(x - self._press.x, y - self._press.y)

    def _pointer_cancel(self, _event: Js) -> None:
        self._swiper = None

    def _touch_start(self, event: Js) -> None:
        # `touch-action` does not stop Safari's swipe to go back. This does, but it stops a pinch too.
        x = event.touches.item(0).clientX
        is_at_edge = min(x, bridge.window.innerWidth - x) < _EDGE_PIXELS
        if is_at_edge and event.cancelable and self._may_swipe_from(event.target):
            event.preventDefault()

    def _touch_move(self, is_cancelable: bool) -> bool:
        # Or Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
        return self._has_swiped and is_cancelable

    def _may_swipe_from(self, target: Js) -> bool:
        if not self._stage.takes_swipes or target.closest(_CONTROLS):
            return False
        return not self._stage.screen.scrolls or bool(target.closest(".swipeable"))


def _action_of(control: Js) -> Action | None:
    name = control.getAttribute("data-action") if control else None
    return Action(name, control.getAttribute("data-value") or None) if name else None


def _belongs_to_control(tag: str, input_type: str, key: str | None) -> bool:
    if key == " ":
        return tag in ("button", "textarea", "summary")
    is_slider = tag == "input" and input_type == "range"
    return key != "Escape" and tag in ("input", "textarea") and not is_slider
