"""Tells a game's events in sound, vibration and toasts."""

from twenty48.i18n.text import _
from twenty48.play import events
from twenty48.play.events import Event
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.wording import cheers
from twenty48.rules.position import Motion
from twenty48_web.browser.device import Device, Speaker
from twenty48_web.shell.toasts import Toasts

_FANFARE = (12, 16, 19, 24)
_LAMENT = (7, 3, 0)
_BUZZ_MILLISECONDS = 10


class Narrator:
    def __init__(self, toasts: Toasts, profile: Profile, device: Device, speaker: Speaker) -> None:
        self._toasts = toasts
        self._profile = profile
        self._device = device
        self._speaker = speaker

    def tell(self, happened: list[Event], game: Game) -> None:
        for event in happened:
            match event:
                case events.Moved(motion):
                    self.signal_move(motion)
                case events.GoalReached() | events.BiggerTile(is_past_goal=True):
                    self._signal(_FANFARE)
                case events.Ending() if not game.last_move_made_goal:
                    self._signal(_LAMENT)
        headlines = cheers(happened)
        for headline in headlines:
            self._toasts.tell(*headline)
        if headlines or any(isinstance(event, events.Ending) for event in happened):
            self._warn_of_safari()

    def signal_move(self, motion: Motion) -> None:
        self._signal((2 * motion.points.bit_length(),), buzzes=motion.points > 0)

    def _signal(self, semitones: tuple[int, ...], *, buzzes: bool = False) -> None:
        settings = self._profile.settings
        if settings.sound:
            self._speaker.play(semitones)
        if buzzes and settings.vibration:
            self._device.vibrate(_BUZZ_MILLISECONDS)

    def _warn_of_safari(self) -> None:
        """This is said once, when the player first has something to lose."""
        if self._device.clears_idle_storage and not self._profile.settings.storage_secured:
            self._profile.change_settings(storage_secured=True)
            self._toasts.tell(
                _(
                    "Safari clears a site after seven days away. "
                    "Copy a backup, install the app, and paste it there."
                )
            )
