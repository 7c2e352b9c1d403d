"""What kind of device this is, and its sound and vibration."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from twenty48_web.browser import bridge


class Device:
    def __init__(self) -> None:
        navigator = self._navigator = bridge.window.navigator
        agent: str = navigator.userAgent
        has_touch: bool = navigator.maxTouchPoints > 0
        self.language_tags: list[str] = list(navigator.languages or [])
        # An iPad calls itself a Mac, but no Mac has a touch screen.
        self.is_iphone_or_ipad = "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and has_touch)
        self.can_vibrate = has_touch and hasattr(navigator, "vibrate")
        self.prompts_to_persist = "Firefox/" in agent
        """Firefox asks the player before it keeps a site's storage. Other browsers decide in silence."""
        self._is_safari = "Safari" in agent and not any(
            other in agent for other in ("Chrome", "Chromium", "Android")
        )

    @property
    def is_installed(self) -> bool:
        is_on_home_screen = getattr(self._navigator, "standalone", False) is True
        return is_on_home_screen or bool(bridge.window.matchMedia("(display-mode: standalone)").matches)

    @property
    def clears_idle_storage(self) -> bool:
        """Safari, like any browser on an iPhone, wipes a site that is not installed after seven days away."""
        return (self._is_safari or self.is_iphone_or_ipad) and not self.is_installed

    async def keyboard_layout(self) -> dict[str, str]:
        """What each key types, by its code. Only Chromium tells, and not inside a frame."""
        with suppress(AttributeError, bridge.JsError):
            layout = await self._navigator.keyboard.getLayoutMap()
            return dict(bridge.window.Object.fromEntries(layout).to_py())
        return {}

    async def ask_to_persist(self) -> bool:
        """Whether the browser promises not to evict the saves when it runs short of space."""
        with suppress(AttributeError, bridge.JsError):
            return bool(await self._navigator.storage.persist())
        return False

    def random_bits(self) -> int:
        return bridge.random_bits()

    def vibrate(self, milliseconds: int) -> None:
        # Before the first finished touch the browser refuses, and logs an error.
        activation = getattr(self._navigator, "userActivation", None) if self.can_vibrate else None
        if activation and activation.hasBeenActive:
            self._navigator.vibrate(milliseconds)


_NOTE_SECONDS = 0.14
_VOLUME = 0.08
_LOWEST_HERTZ = 196
_WAKING_SECONDS = 0.1
_AWAKE_SECONDS = 4
"""A running audio context drains the battery, even in silence."""


class Speaker:
    def __init__(self) -> None:
        self._audio: bridge.Js = None
        self._sleep: asyncio.TimerHandle | None = None

    def wake_on_clicks(self, has_sound: Callable[[], bool]) -> None:
        """iOS lets sound begin only in a tap, which a swipe is not, and takes it away again after a call."""
        bridge.listen(bridge.window, "click", lambda _event: has_sound() and self._wake())

    def play(self, semitones: tuple[int, ...]) -> None:
        """Short notes, one after the other."""
        if audio := self._wake():
            delay = 0 if audio.state == "running" else _WAKING_SECONDS
            asyncio.get_event_loop().call_later(delay, self._sound, semitones)

    def _sound(self, semitones: tuple[int, ...]) -> None:
        audio = self._audio
        if audio.state != "running":
            return  # A stopped context would keep the notes, and play them all at the first tap.
        for index, semitone in enumerate(semitones):
            start = audio.currentTime + index * _NOTE_SECONDS
            tone, loudness = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = _LOWEST_HERTZ * 2 ** (semitone / 12)
            loudness.gain.setValueAtTime(_VOLUME, start)
            loudness.gain.exponentialRampToValueAtTime(_VOLUME / 100, start + _NOTE_SECONDS)
            tone.connect(loudness).connect(audio.destination)
            tone.start(start)
            tone.stop(start + _NOTE_SECONDS)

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
