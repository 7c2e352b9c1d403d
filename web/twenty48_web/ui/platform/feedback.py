"""Sound and vibration."""

from twenty48_web.ui.platform import bridge

_BLIP_SECONDS = 0.14
_VOLUME = 0.08
_LOWEST_HERTZ = 196


class Feedback:
    def __init__(self) -> None:
        navigator = bridge.window.navigator
        self._can_vibrate = navigator.maxTouchPoints > 0 and hasattr(navigator, "vibrate")
        self._audio: bridge.Js = None

    def vibrate(self, milliseconds: int) -> None:
        navigator = bridge.window.navigator
        # Before the first finished touch the browser refuses, and logs an error.
        activation = getattr(navigator, "userActivation", None) if self._can_vibrate else None
        if activation and activation.hasBeenActive:
            navigator.vibrate(milliseconds)

    def play(self, *semitones: int) -> None:
        """Short notes, one after the other."""
        if self._audio is None:
            if not hasattr(bridge.window, "AudioContext"):
                return
            self._audio = bridge.window.AudioContext.new()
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
