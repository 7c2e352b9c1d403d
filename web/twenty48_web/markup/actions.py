"""Actions: what a control, a key or a swipe asks of a screen.

A view declares the actions of its own controls, and its screen binds each one to a handler.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Action(NamedTuple):
    name: str
    value: str | None = None


@dataclass(frozen=True)
class Choice(Generic[T]):
    """Actions that differ only in a value: `MOVE("L")` is one. The value crosses the DOM as text."""

    name: str
    parse: Callable[[str], T]

    def __call__(self, value: T) -> Action:
        return Action(self.name, str(value))


# Keys ask for these, or several screens share them.
MOVE = Choice("move", str)
UNDO = Action("undo")
REDO = Action("redo")
EDIT = Action("edit")
NEW_GAME = Action("new_game")
HINT = Action("hint")
MENU = Action("menu")
BACK = Action("back")
FOLLOW_LINK = Choice("follow_link", str)
READ_BOARD = Action("read_board")
READ_ROW = Choice("read_row", int)
PLAY_OR_PAUSE = Action("toggle")
TO_START = Action("rewind")
TO_END = Action("skip")
SHARE_REPLAY = Action("share_replay")
SHOW_LANGUAGES = Action("languages")
REVIEW = Action("review")
PASTE = Choice("paste_text", str)
PICK_FILE = Action("pick")
FILE_PICKED = Action("file_picked")
TRY_AGAIN = Action("try_again")
AGREE = Action("agree")
CLOSE = Action("close")
