"""When Zip comes, and in what mood."""

from enum import Enum

EAGER_VISITS = 5
_RAREST = 0.25
_WAVE_CHANCE = 0.5


class Mood(Enum):
    CHEERING = "cheering"
    PROUD = "proud"
    CROWNED = "crowned"
    SORRY = "sorry"
    WAVING = "waving"


def is_worth_a_wave(tile: int, size: int) -> bool:
    return tile >= (128 if size == 3 else 512)


def comes(mood: Mood, visits: int, luck: float) -> bool:
    """Whether he shows up, given how often he has, and `luck` drawn evenly from 0 to 1."""
    chance = max(_RAREST, min(1, EAGER_VISITS / (visits + 1)))
    return luck < chance * (_WAVE_CHANCE if mood is Mood.WAVING else 1)
