"""The coach's advice, as the terminal game shows it."""

from twenty48.coach.wording import hint_line
from twenty48.play.game import Game
from twenty48_console.coaching import advise
from twenty48_console.terminal.scene import Message, Tone


def hint_messages(game: Game) -> list[Message]:
    advice = advise(game.setup.rules, game.setup.size, game.position.cells)
    return [Message(hint_line(advice), Tone.CHEER)] if advice.move else []
