"""Turns the browser's events into actions."""

import json
from collections.abc import Callable
from typing import Protocol

from twenty48_web.ui import browser
from twenty48_web.ui.browser import Js
from twenty48_web.ui.gestures import Action, key_action, swipe_direction

_CONTROLS = "a, button, input, textarea"
_REPEATABLE = ("move",)


class Listener(Protocol):
    @property
    def takes_swipes(self) -> bool: ...

    @property
    def takes_letter_keys(self) -> bool: ...

    def takes_key(self, action: Action) -> bool: ...

    def perform(self, action: Action) -> None: ...


class Input:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._swipe: tuple[int, float, float] | None = None
        """The pointer that may become a swipe, and where it came down."""
        document = browser.document
        browser.listen(document, "keydown", self._key_down, passive=False)
        browser.listen(document, "click", self._click)
        browser.listen(document, "input", self._input)
        browser.listen(document, "pointerdown", self._pointer_down)
        browser.listen(document, "pointermove", self._pointer_move)
        browser.listen(document, "pointerup", self._pointer_up)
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

    def _key_down(self, event: Js) -> None:
        if event.ctrlKey or event.altKey or event.metaKey:
            return
        # Autofill sends key events that have neither.
        key, code = getattr(event, "key", None) or "", getattr(event, "code", None) or ""
        action = self._key_action(key, code)
        if action is None or _belongs_to_control(event.target, key):
            return
        event.preventDefault()
        if action.name in _REPEATABLE or not event.repeat:
            self._listener.perform(action)

    def _click(self, event: Js) -> None:
        if control := event.target.closest("[data-action]"):
            self._listener.perform(Action(control.dataset.action, control.getAttribute("data-value") or ""))

    def _input(self, event: Js) -> None:
        if name := event.target.getAttribute("data-input"):
            self._listener.perform(Action(name, event.target.value))

    def _pointer_down(self, event: Js) -> None:
        # A second finger is not primary, and so ends the first one's swipe.
        may_swipe = event.isPrimary and event.button == 0 and self._listener.takes_swipes
        may_swipe = may_swipe and not event.target.closest(_CONTROLS)
        self._swipe = (event.pointerId, event.clientX, event.clientY) if may_swipe else None

    def _pointer_move(self, event: Js, *, is_finished: bool = False) -> None:
        if self._swipe is None or event.pointerId != self._swipe[0]:
            return
        _pointer, x, y = self._swipe
        if direction := swipe_direction(event.clientX - x, event.clientY - y, is_finished=is_finished):
            self._swipe = None
            if self._listener.takes_swipes:
                self._listener.perform(Action("move", direction))

    def _pointer_up(self, event: Js) -> None:
        self._pointer_move(event, is_finished=True)
        self._swipe = None

    def _pointer_cancel(self, _event: Js) -> None:
        self._swipe = None

    def _touch_start(self, event: Js) -> None:
        # `touch-action` alone does not stop Safari's swipe to go back.
        if self._listener.takes_swipes and event.cancelable and not event.target.closest(_CONTROLS):
            event.preventDefault()


def _belongs_to_control(target: Js, key: str) -> bool:
    tag = getattr(target, "localName", "")
    if key == " ":
        return tag in ("button", "textarea")
    is_slider = tag == "input" and target.type == "range"
    return key != "Escape" and tag in ("input", "textarea") and not is_slider
