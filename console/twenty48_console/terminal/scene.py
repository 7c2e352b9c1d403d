"""What the screen says, in the player's language, before it is fitted to a window."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from twenty48.i18n.text import BETWEEN, _, formats, number
from twenty48.play import wording
from twenty48.play.events import Crowned, Ending, Event, GoalReached, Question
from twenty48.play.game import Game
from twenty48.play.modes import LINKED
from twenty48.play.names import category_name, next_star_line, star_marks
from twenty48.play.wording import ending_words, goal_title, prize_headline, question_words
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


def title(game: Game, stars: int | None) -> str:
    slot = game.slot
    parts = [category_name(slot.category if slot.mode.has_records else game.setup.board)]
    if game.attempt.hinted:
        parts.append(_("With hints"))
    if slot.day:
        parts.append(f"{formats().day(slot.day)} {star_marks(stars or 0)}")
    elif slot.mode is LINKED:
        parts.append(f"#{game.setup.seed}")
    return BETWEEN.join(parts)


def figures(game: Game, high_score: int) -> list[Labelled]:
    return [
        Labelled(_("Score"), number(game.position.score)),
        # Translators: the best score ever reached. In Simplified Chinese it is 历史最高.
        Labelled(_("High score"), number(high_score)),
        # Translators: a label beside the number of undos that remain.
        Labelled(_("Undos left"), number(game.undos_left)),
    ]


def keys(*, has_hint: bool) -> list[Labelled]:
    # Translators: what the arrow keys do (a verb): they slide the tiles.
    move = Labelled(_("Move"), "←↑↓→ WASD HJKL")
    hint = [Labelled(_("Hint"), "?")] if has_hint else []
    return [move, _undo_key(), _new_game_key(), *hint, quit_key()]


def quit_key() -> Labelled:
    return Labelled(_("Save and quit"), "Q")


def question(asked: Question) -> tuple[list[Message], list[Labelled]]:
    title, lines, yes = question_words(asked)
    return [Message(title, Tone.STRONG), *map(Message, lines)], [
        Labelled(yes, "Y"),
        Labelled(_("Cancel"), "N"),
    ]


def ending(ended: Ending, high_score: int) -> list[Message]:
    """The high score may come from a file, and so be above the engine's best."""
    is_the_best = ended.set_the_best and ended.best == high_score
    shown = ended._replace(best=high_score, set_the_best=is_the_best)
    title, headlines, labelled = ending_words(shown, _("High score"))
    messages = [Message(title, Tone.CHEER if ended.game.is_won else Tone.STRONG)]
    if headlines:
        messages.append(Message(BETWEEN.join(headline.words for headline in headlines), Tone.CHEER))
    messages.append(Message(BETWEEN.join(map(" ".join, labelled))))
    if ended.stars is not None:
        stars = f"{star_marks(ended.stars)} {next_star_line(ended.stars)}"
        messages.append(Message(stars + BETWEEN + _how_to_share()))
    return messages


def ending_choices(game: Game) -> list[Labelled]:
    undo = [_undo_key()] if game.can_undo else []
    return [_new_game_key(), *undo, Labelled(_("Review"), "V"), quit_key()]


def cheers(events: Sequence[Event], game: Game) -> list[Message]:
    lines = []
    if any(isinstance(event, GoalReached) for event in events) and not game.is_over:
        lines.append(goal_title(game.setup.goal) + " " + _("Keep going"))
        lines += [prize_headline(event.prize).words for event in events if isinstance(event, Crowned)]
        lines += [_how_to_share()] if game.slot.day else []
    lines += [headline.words for headline in wording.cheers(events)]
    return [Message(line, Tone.CHEER) for line in lines]


def too_small(columns: int, rows: int) -> Message:
    size = f"{columns}×{rows}"
    # Translators: {size} is in columns and rows, such as 40×20.
    return Message(_("The window is too small. The game needs {size}.", size=size))


def _how_to_share() -> str:
    # Translators: in the terminal, leaving the game prints the result, ready to be copied.
    return _("Quit to get the text to share.")


def _undo_key() -> Labelled:
    return Labelled(_("Undo"), "U Z")


def _new_game_key() -> Labelled:
    return Labelled(_("New game"), "R")
