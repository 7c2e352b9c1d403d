"""What the screen says, in the player's language, before it is fitted to a window."""

from enum import Enum, auto
from typing import NamedTuple

from twenty48.rules.board import Cells


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    STRONG = auto()
    CHEER = auto()
    WARNING = auto()
    BOARD = auto()


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Labelled(NamedTuple):
    label: str
    text: str
    """A figure, or the keys that do what the label says."""


class Scene(NamedTuple):
    title: str
    cells: Cells
    size: int
    figures: list[Labelled]
    keys: list[Labelled]
    messages: list[Message]
    choices: list[Labelled]
    """The keys that answer the messages."""
