"""The terminal game's words."""

from collections.abc import Iterable

from twenty48.games.game import Game
from twenty48.i18n.text import _, formats, number
from twenty48.play.events import Achieved, BiggerTile, Crowned, Event, GoalReached
from twenty48.play.session import Session
from twenty48.wording import wording
from twenty48_console.terminal.scene import Labelled, Message, Tone

_BETWEEN = " · "


def title(session: Session) -> str:
    slot, game = session.slot, session.game
    parts = [wording.page_name(slot.page or game.setup.board)]
    if game.attempt.hinted:
        parts.append(_("With hints"))
    if slot.day:
        parts.append(formats().day(slot.day))
    elif slot.setup:
        parts.append(f"#{slot.setup.seed}")
    return _BETWEEN.join(parts)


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


def yes_or_no(yes: str) -> list[Labelled]:
    return [Labelled(yes, "Y"), Labelled(_("Cancel"), "N")]


def ending(game: Game, high_score: int) -> list[Message]:
    """A move can make the goal and end the game, and then the player is told both."""
    made_goal = game.is_won or game.last_move_made_goal
    goal = [Message(wording.goal_title(game.setup.goal), Tone.CHEER)] if made_goal else []
    stuck = [] if game.is_won else [Message(_(wording.NO_MORE_MOVES), Tone.STRONG)]
    score, best, _undos = figures(game, high_score)
    tile = Labelled(_("Biggest tile"), str(max(game.position.cells)))
    return [*goal, *stuck, Message(_BETWEEN.join(map(" ".join, (score, best, tile))))]


def ending_choices(game: Game) -> list[Labelled]:
    return [_new_game_key(), *([_undo_key()] if game.can_undo else []), quit_key()]


def cheers(events: Iterable[Event], game: Game) -> list[Message]:
    lines = []
    for event in events:
        match event:
            case GoalReached(tile) if not game.is_over:
                lines.append(wording.goal_title(tile) + " " + _("Keep going"))
            case BiggerTile(tile):
                lines.append(wording.goal_title(tile))
            case Crowned(prize):
                lines.append(_(wording.PRIZES[prize]))
            case Achieved(achievement):
                lines.append(wording.achieved_line(achievement))
    return [Message(line, Tone.CHEER) for line in lines]


def too_small(columns: int, rows: int) -> Message:
    size = f"{columns}×{rows}"
    # Translators: {size} is in columns and rows, such as 40×20.
    return Message(_("The window is too small. The game needs {size}.", size=size))


def _undo_key() -> Labelled:
    return Labelled(_("Undo"), "U Z")


def _new_game_key() -> Labelled:
    return Labelled(_("New game"), "R")
