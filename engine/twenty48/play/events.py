"""What a front end can ask of a session, and what it hears back."""

from enum import Enum
from typing import NamedTuple

from twenty48.play.mascot import Mood
from twenty48.progress.achievements import Achievement
from twenty48.rules.game import Motion


class Command(Enum):
    LEFT = "L"
    UP = "U"
    RIGHT = "R"
    DOWN = "D"
    UNDO = "undo"
    EXTRA_UNDO = "extra-undo"
    """The undo that an ad break has earned."""
    NEW_GAME = "new-game"


class Moved(NamedTuple):
    motion: Motion


class Blocked(NamedTuple):
    """A move that changed nothing."""

    direction: str


class Undone(NamedTuple):
    undos_left: int


class Replaced(NamedTuple):
    """The game is a new one, or was changed from another window: draw it afresh."""

    is_new: bool


class GoalReached(NamedTuple):
    tile: int


class BiggerTile(NamedTuple):
    """A new biggest tile beyond the goal."""

    tile: int


class Ended(NamedTuple):
    is_won: bool


class Crowned(NamedTuple):
    prize: str


class Unlocked(NamedTuple):
    scheme: str


class Achieved(NamedTuple):
    achievement: Achievement


class ZipComes(NamedTuple):
    mood: Mood


Event = (
    Moved
    | Blocked
    | Undone
    | Replaced
    | GoalReached
    | BiggerTile
    | Ended
    | Crowned
    | Unlocked
    | Achieved
    | ZipComes
)
