"""Sound and vibration."""

import asyncio
from collections.abc import Callable

from twenty48_web.browser import bridge

_BLIP_SECONDS = 0.14
_VOLUME = 0.08
_LOWEST_HERTZ = 196
_AWAKE_SECONDS = 4
"""A running audio context drains the battery, even in silence."""


class Feedback:
    def __init__(self) -> None:
        navigator = bridge.window.navigator
        self._can_vibrate = navigator.maxTouchPoints > 0 and hasattr(navigator, "vibrate")
        self._audio: bridge.Js = None
        self._sleep: asyncio.TimerHandle | None = None

    def wake_on_clicks(self, has_sound: Callable[[], bool]) -> None:
        """iOS lets sound begin only in a tap, which a swipe is not, and takes it away again after a call."""
        bridge.listen(bridge.window, "click", lambda _event: has_sound() and self._wake())

    def vibrate(self, milliseconds: int) -> None:
        navigator = bridge.window.navigator
        # Before the first finished touch the browser refuses, and logs an error.
        activation = getattr(navigator, "userActivation", None) if self._can_vibrate else None
        if activation and activation.hasBeenActive:
            navigator.vibrate(milliseconds)

    def play(self, *semitones: int) -> None:
        """Short notes, one after the other."""
        if not (audio := self._wake()):
            return
        for index, semitone in enumerate(semitones):
            start = audio.currentTime + index * _BLIP_SECONDS
            tone, loudness = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = _LOWEST_HERTZ * 2 ** (semitone / 12)
            loudness.gain.setValueAtTime(_VOLUME, start)
            loudness.gain.exponentialRampToValueAtTime(_VOLUME / 100, start + _BLIP_SECONDS)
            tone.connect(loudness).connect(audio.destination)
            tone.start(start)
            tone.stop(start + _BLIP_SECONDS)

    def _wake(self) -> bridge.Js:
        if self._audio is None and hasattr(bridge.window, "AudioContext"):
            self._audio = bridge.window.AudioContext.new()
        if self._audio:
            if self._audio.state != "running":
                self._audio.resume()
            if self._sleep:
                self._sleep.cancel()
            self._sleep = asyncio.get_event_loop().call_later(_AWAKE_SECONDS, self._audio.suspend)
        return self._audio
