"""What kind of device this is, and what it can do for the player."""

from contextlib import suppress

from twenty48_web.ui import browser

_BLIP_SECONDS = 0.14
_VOLUME = 0.08
_LOWEST_HERTZ = 196


def is_installed() -> bool:
    is_on_home_screen = getattr(browser.window.navigator, "standalone", False) is True
    return is_on_home_screen or bool(browser.window.matchMedia("(display-mode: standalone)").matches)


def is_iphone_or_ipad() -> bool:
    navigator = browser.window.navigator
    agent: str = navigator.userAgent
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    return "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and navigator.maxTouchPoints > 1)


def clears_idle_storage() -> bool:
    """Safari, and every browser on an iPhone, wipes a site that is not installed after seven days away."""
    agent: str = browser.window.navigator.userAgent
    is_safari = "Safari" in agent and not any(other in agent for other in ("Chrome", "Chromium", "Android"))
    return (is_safari or is_iphone_or_ipad()) and not is_installed()


async def ask_to_persist() -> None:
    with suppress(AttributeError, browser.JsError):
        await browser.window.navigator.storage.persist()


class Feedback:
    """Sound and vibration."""

    def __init__(self) -> None:
        navigator = browser.window.navigator
        self._can_vibrate = navigator.maxTouchPoints > 0 and hasattr(navigator, "vibrate")
        self._audio: browser.Js = None

    def vibrate(self, milliseconds: int) -> None:
        navigator = browser.window.navigator
        # Before the first finished touch the browser refuses, and logs an error.
        activation = getattr(navigator, "userActivation", None) if self._can_vibrate else None
        if activation and activation.hasBeenActive:
            navigator.vibrate(milliseconds)

    def play(self, *semitones: int) -> None:
        """Short notes, one after the other."""
        if self._audio is None:
            if not hasattr(browser.window, "AudioContext"):
                return
            self._audio = browser.window.AudioContext.new()
        audio = self._audio
        if audio.state == "suspended":
            audio.resume()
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
