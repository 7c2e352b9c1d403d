"""What each key means."""

from enum import Enum, auto

from twenty48.play.events import Command

ESCAPE = "\x1b"


class Key(Enum):
    """What the terminal game answers to besides the game's commands."""

    QUIT = auto()
    YES = auto()
    NO = auto()


_LETTERS: dict[Command | Key, str] = {
    Command.LEFT: "ah",
    Command.UP: "wk",
    Command.RIGHT: "dl",
    Command.DOWN: "sj",
    Command.UNDO: "uz\b\x7f",
    Command.NEW_GAME: "r",
    Command.HINT: "?？؟",
    Key.QUIT: "q",
    Key.YES: "y\n\r",
    Key.NO: "n" + ESCAPE,
}
_MEANINGS = {letter: meaning for meaning, letters in _LETTERS.items() for letter in letters}

# A terminal sends letters, not positions. These are what the same keys type in other scripts.
_LATIN = "wasdhjkluzrqyn"
_RUSSIAN = "цфывролдгякйнт"
_UKRAINIAN = "цфівролдгякйнт"
_TO_LATIN = str.maketrans(_RUSSIAN + _UKRAINIAN, _LATIN * 2)

# Curses knows only the form that terminfo names, and terminals send both.
_ARROWS = {
    ESCAPE + opening + final: command
    for opening in "[O"
    for final, command in zip("ABCD", (Command.UP, Command.DOWN, Command.RIGHT, Command.LEFT), strict=True)
}


def meaning(typed: str) -> Command | Key | None:
    """Of one letter, or of a whole escape sequence."""
    return _ARROWS.get(typed) or _MEANINGS.get(typed.lower().translate(_TO_LATIN))


def is_unfinished(typed: str) -> bool:
    """Whether more of an escape sequence may follow. Its last letter must not count as a key of its own."""
    if not typed.startswith(ESCAPE):
        return False
    # Some terminals send Alt as one more escape before the key's own sequence.
    rest = typed.lstrip(ESCAPE)
    if rest.startswith("[M"):  # An old terminal's report of the mouse: the button, the column and the row.
        return len(rest) < len("[Mbxy")
    return rest in ("", "[", "O", "[[") or (rest[0] in "[O" and " " <= rest[-1] < "@")
