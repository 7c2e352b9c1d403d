"""Turns the browser's events into actions."""

import json
from collections.abc import Callable
from typing import Protocol

from twenty48_web.ui import browser
from twenty48_web.ui.browser import Js
from twenty48_web.ui.gestures import Action, is_drag, key_action, swipe_direction

_CONTROLS = "a, button, input, textarea"
_REPEATABLE = ("move",)
_KEY_FIELDS = "key code repeat target.localName target.type ctrlKey altKey metaKey"
_POINTER_FIELDS = "pointerId clientX clientY"


class Listener(Protocol):
    @property
    def takes_swipes(self) -> bool: ...

    @property
    def screen_takes_swipes(self) -> bool:
        """Even if a box is over it."""

    @property
    def takes_letter_keys(self) -> bool: ...

    def takes_key(self, action: Action) -> bool: ...

    def perform(self, action: Action) -> None: ...


class Input:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._swiper: int | None = None
        """The pointer that may become a swipe."""
        self._pressed_at = (0.0, 0.0)
        self._was_dragged = False
        document = browser.document
        browser.listen_to_fields(document, "keydown", _KEY_FIELDS, self._key_down, passive=False)
        browser.listen(document, "click", self._click)
        browser.listen(document, "input", self._input)
        browser.listen(document, "pointerdown", self._pointer_down)
        browser.listen_to_fields(document, "pointermove", _POINTER_FIELDS, self._pointer_move)
        browser.listen_to_fields(document, "pointerup", _POINTER_FIELDS, self._pointer_up)
        browser.listen(document, "pointercancel", self._pointer_cancel)
        browser.listen(browser.find("app"), "touchstart", self._touch_start, passive=False)

    def replay_early_input(self, follow_link: Callable[[str], None]) -> None:
        """Of what was done before Python was up, only the first counts: people repeat at a still board."""
        for early in json.loads(browser.boot.takeEarlyInput()):
            if early["kind"] == "link":
                follow_link(early["href"].removeprefix("#"))
                return
            if action := self._early_action(early):
                self._listener.perform(action)
                return

    def _early_action(self, early: Js) -> Action | None:
        if early["kind"] == "tap":
            return Action(early["action"], early["value"])
        if early["kind"] == "key":
            return self._key_action(early.get("key", ""), early.get("code", ""))
        direction = swipe_direction(early["dx"], early["dy"], is_finished=True)
        return Action("move", direction) if direction and self._listener.takes_swipes else None

    def _key_action(self, key: str, code: str) -> Action | None:
        action = key_action(key, code, letter_keys=self._listener.takes_letter_keys)
        return action if action and self._listener.takes_key(action) else None

    def _key_down(
        self, key: str | None, code: str | None, is_repeat: bool, tag: str, input_type: str, *modifiers: bool
    ) -> bool:
        # Autofill sends key events that have neither a key nor a code.
        action = None if any(modifiers) else self._key_action(key or "", code or "")
        if action is None or _belongs_to_control(tag, input_type, key):
            return False
        if action.name in _REPEATABLE or not is_repeat:
            self._listener.perform(action)
        return True

    def _click(self, event: Js) -> None:
        # A mouse swipe may land on the button of a box that has just opened. Keys click with no detail.
        was_dragged, self._was_dragged = self._was_dragged, False
        if was_dragged and event.detail and self._listener.screen_takes_swipes:
            return
        if control := event.target.closest("[data-action]"):
            self._listener.perform(Action(control.dataset.action, control.getAttribute("data-value") or ""))

    def _input(self, event: Js) -> None:
        if name := event.target.getAttribute("data-input"):
            self._listener.perform(Action(name, event.target.value))

    def _pointer_down(self, event: Js) -> None:
        # A second finger is not primary, and so ends the first one's swipe.
        may_swipe = event.isPrimary and event.button == 0 and self._listener.takes_swipes
        may_swipe = may_swipe and not event.target.closest(_CONTROLS)
        self._swiper = event.pointerId if may_swipe else None
        self._pressed_at = (event.clientX, event.clientY)

    def _pointer_move(self, pointer: int, x: float, y: float, *, is_finished: bool = False) -> None:
        if pointer != self._swiper:
            return
        if direction := swipe_direction(*self._travel(x, y), is_finished=is_finished):
            self._swiper = None
            if self._listener.takes_swipes:
                self._listener.perform(Action("move", direction))

    def _pointer_up(self, pointer: int, x: float, y: float) -> None:
        self._pointer_move(pointer, x, y, is_finished=True)
        self._swiper = None
        self._was_dragged = is_drag(*self._travel(x, y))

    def _travel(self, x: float, y: float) -> tuple[float, float]:
        return x - self._pressed_at[0], y - self._pressed_at[1]

    def _pointer_cancel(self, _event: Js) -> None:
        self._swiper = None

    def _touch_start(self, event: Js) -> None:
        # `touch-action` alone does not stop Safari's swipe to go back.
        if self._listener.takes_swipes and event.cancelable and not event.target.closest(_CONTROLS):
            event.preventDefault()


def _belongs_to_control(tag: str, input_type: str, key: str | None) -> bool:
    if key == " ":
        return tag in ("button", "textarea")
    is_slider = tag == "input" and input_type == "range"
    return key != "Escape" and tag in ("input", "textarea") and not is_slider
