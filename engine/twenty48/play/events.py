"""What a front end can ask of a game in play, and what it hears back."""

from enum import Enum, auto
from typing import NamedTuple

from twenty48.play.game import Game
from twenty48.records.achievements import Achievement
from twenty48.rules.position import Motion


class Command(Enum):
    LEFT = "L"
    UP = "U"
    RIGHT = "R"
    DOWN = "D"
    UNDO = "undo"
    EXTRA_UNDO = "extra-undo"
    """The undo that a break has earned."""
    NEW_GAME = "new-game"
    HINT = "hint"


class Ask(Enum):
    GIVE_UP = auto()
    MAKE_ROOM = auto()
    """Giving up another game, since a mode keeps only so many."""
    TAKE_HINT = auto()
    UNDO_AFTER_REVIEW = auto()


class Question(NamedTuple):
    """Nothing has happened yet. `Play.agree` goes ahead, and acts on this game alone."""

    ask: Ask
    game: Game


class Ending(NamedTuple):
    """All that is told when a game is over."""

    game: Game
    best: int | None
    """None in a mode that keeps no records."""
    set_the_best: bool
    """An undo never takes a best back, so the final score may be lower."""
    prize: str | None
    """The crown, pumpkin or present, if this game has just earned it."""
    stars: int | None = None
    """Those of the day, on a daily board."""


class HintWanted(NamedTuple):
    """The front end asks the coach about this game, and calls `Play.take_hint` before it shows the answer."""

    game: Game


class Moved(NamedTuple):
    motion: Motion


class Blocked(NamedTuple):
    """A move that changed nothing."""

    direction: str


class Undone(NamedTuple):
    undos_left: int


class Replaced(NamedTuple):
    """The game is a new one, or was changed from another window, and has to be drawn afresh."""

    is_new: bool


class BiggerTile(NamedTuple):
    """A game's new biggest tile, other than the goal."""

    tile: int
    is_past_goal: bool


class GoalReached(NamedTuple):
    tile: int


class Crowned(NamedTuple):
    prize: str


class Starred(NamedTuple):
    """The day has a new star."""

    stars: int


class FirstTile(NamedTuple):
    """A big tile that the player has never made on this board before."""

    tile: int
    category: str


class RivalPassed(NamedTuple):
    score: int
    """The score that was to be beaten."""


class Unlocked(NamedTuple):
    scheme: str


class Achieved(NamedTuple):
    achievement: Achievement


Event = (
    Question
    | Ending
    | HintWanted
    | Moved
    | Blocked
    | Undone
    | Replaced
    | BiggerTile
    | GoalReached
    | Crowned
    | Starred
    | FirstTile
    | RivalPassed
    | Unlocked
    | Achieved
)
