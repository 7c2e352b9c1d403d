"""The text that passes a daily result on. It shows where a game stands, and none of its moves."""

from math import isqrt
from unicodedata import bidirectional

from twenty48.i18n.text import _, number
from twenty48.play.daily_results import DailyResult
from twenty48.play.figures import star_marks, streak_line
from twenty48.play.names import BETWEEN
from twenty48.rules.board import Cells

_SQUARES = {2048: "⬛", 1024: "🟪", 512: "🟥", 128: "🟧", 32: "🟨", 8: "🟩", 2: "🟦", 0: "⬜"}
"""Each colour, under the smallest tile that has it."""
_LEFT_TO_RIGHT_MARK = "\u200e"


def share_text(result: DailyResult) -> str:
    """The link goes after it, on its last line."""
    opening = _(
        "I scored {score} on the Twenty48 daily board of {date}.", score=result.score, date=result.day
    )
    facts = [star_marks(result.stars), streak_line(result.streak)]
    if result.attempt > 1:
        attempt = number(result.attempt) + ("" if result.is_attempt_exact else "+")
        # Translators: which try at the same daily board this was, such as "Attempt 3".
        facts.append(_("Attempt {number}", number=attempt))
    # Squares have no direction of their own, so among right-to-left words the board would be mirrored.
    mark = _LEFT_TO_RIGHT_MARK if any(bidirectional(letter) in ("R", "AL") for letter in opening) else ""
    rows = [mark + row + mark for row in _rows(result.cells)]
    return "\n".join([opening, BETWEEN.join(facts), *rows, _invitation(result)])


def _rows(cells: Cells) -> list[str]:
    squares = "".join(next(square for least, square in _SQUARES.items() if tile >= least) for tile in cells)
    size = isqrt(len(cells))
    return [squares[row * size : (row + 1) * size] for row in range(size)]


def _invitation(result: DailyResult) -> str:
    if result.beaten_score:
        # Translators: ends a message to the friend whose score was {score}. A link follows.
        return _("That beats {score}. Your turn!", score=result.beaten_score)
    # Translators: ends a message that gives a score. A link follows.
    return _("Can you beat it?")
