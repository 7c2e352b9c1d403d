"""The coach's advice, as the terminal game shows it."""

from twenty48.games.game import Game
from twenty48.i18n.text import _, formats
from twenty48.wording.hints import hint_line
from twenty48.wording.names import DIRECTIONS
from twenty48_console.coaching import advise
from twenty48_console.terminal.scene import Message, Tone


def hint_messages(game: Game) -> list[Message]:
    """The best move with its reason, then how all the moves compare."""
    move, ratings, reason = advise(game.setup.rules, game.setup.size, game.position.cells)
    if move is None:
        return []
    comparison = " · ".join(
        f"{_(DIRECTIONS[direction])} {formats().percent(ratings[direction])}"
        for direction in sorted(ratings, key=ratings.__getitem__, reverse=True)
    )
    best = hint_line(move, reason.name if reason else None)
    return [Message(best, Tone.CHEER), Message(comparison, Tone.QUIET)]
