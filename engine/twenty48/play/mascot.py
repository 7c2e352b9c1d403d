"""When Zip comes, and in what mood. He listens to a game's events, and the game knows nothing of him."""

from collections.abc import Callable
from enum import Enum

from twenty48.play.events import BiggerTile, Ending, Event, GoalReached
from twenty48.play.modes import DAILY
from twenty48.play.profile import Profile

EAGER_VISITS = 5
_RAREST = 0.25
_WAVE_CHANCE = 0.5


class Mood(Enum):
    CHEERING = "cheering"
    PROUD = "proud"
    CROWNED = "crowned"
    SORRY = "sorry"
    WAVING = "waving"


def visit(events: list[Event], size: int, profile: Profile, random: Callable[[], int]) -> Mood | None:
    """His mood, if these events bring him to a board of this size. The visit is counted."""
    mood = _mood(events, size)
    if mood is None:
        return None
    settings = profile.settings
    if not (settings.zip and comes(mood, settings.zip_visits, random() / 2**64)):
        return None
    profile.change_settings(zip_visits=settings.zip_visits + 1)
    return mood


def is_worth_a_wave(tile: int, size: int) -> bool:
    return tile >= (128 if size == 3 else 512)


def comes(mood: Mood, visits: int, luck: float) -> bool:
    """Whether he shows up, given how often he has, and `luck` drawn evenly from 0 to 1."""
    chance = max(_RAREST, min(1, EAGER_VISITS / (visits + 1)))
    return luck < chance * (_WAVE_CHANCE if mood is Mood.WAVING else 1)


def _mood(events: list[Event], size: int) -> Mood | None:
    mood = None
    for event in events:
        match event:
            case GoalReached():
                return Mood.CHEERING
            case BiggerTile(tile) if is_worth_a_wave(tile, size):
                mood = Mood.WAVING
            case Ending() if event.game.slot.mode is DAILY:
                mood = Mood.CROWNED
            case Ending():
                mood = Mood.PROUD if event.set_the_best or event.game.beats_rival else Mood.SORRY
    return mood
