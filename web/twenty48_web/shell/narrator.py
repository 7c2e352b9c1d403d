"""Tells a game's events in sound, vibration and toasts."""

from twenty48.i18n.text import _
from twenty48.play import events
from twenty48.play.events import Event
from twenty48.play.game import Game
from twenty48.play.wording import cheers
from twenty48.rules.position import Motion
from twenty48_web.shell.screen import Shell

_FANFARE = (12, 16, 19, 24)
_LAMENT = (7, 3, 0)
_BUZZ_MILLISECONDS = 10


def tell(shell: Shell, happened: list[Event], game: Game) -> None:
    for event in happened:
        match event:
            case events.Moved(motion):
                signal_move(shell, motion)
            case events.GoalReached() | events.BiggerTile(is_past_goal=True):
                _signal(shell, _FANFARE)
            case events.Ending() if not game.last_move_made_goal:
                _signal(shell, _LAMENT)
    headlines = cheers(happened)
    for headline in headlines:
        shell.toasts.tell(*headline)
    if headlines or any(isinstance(event, events.Ending) for event in happened):
        _warn_of_safari(shell)


def signal_move(shell: Shell, motion: Motion) -> None:
    _signal(shell, (2 * motion.points.bit_length(),), buzzes=motion.points > 0)


def _signal(shell: Shell, semitones: tuple[int, ...], *, buzzes: bool = False) -> None:
    settings = shell.session.profile.settings
    if settings.sound:
        shell.browser.speaker.play(semitones)
    if buzzes and settings.vibration:
        shell.browser.device.vibrate(_BUZZ_MILLISECONDS)


def _warn_of_safari(shell: Shell) -> None:
    """This is said once, when the player first has something to lose."""
    if shell.browser.device.clears_idle_storage and not shell.session.profile.settings.storage_secured:
        shell.session.profile.change_settings(storage_secured=True)
        shell.toasts.tell(
            _(
                "Safari clears a site after seven days away. "
                "Copy a backup, install the app, and paste it there."
            )
        )
