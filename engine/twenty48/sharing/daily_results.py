"""What a player has to show for a day, in the calendar or as text for a friend."""

from datetime import date
from math import isqrt
from typing import NamedTuple
from unicodedata import bidirectional

from twenty48.daily.days import UNCOUNTED, BestAttempt, stars_for
from twenty48.i18n.text import BETWEEN, _, number
from twenty48.play.credit import as_attempt
from twenty48.play.game import Game
from twenty48.play.modes import daily_slot
from twenty48.play.names import result_facts, star_marks, streak_line
from twenty48.play.profile import Profile
from twenty48.rules.board import Cells
from twenty48.rules.position_code import parse_position
from twenty48.rules.recording import Recording, decode
from twenty48.sharing.links import ToGame


class DailyResult(NamedTuple):
    """All but the streak describes one game."""

    day: date
    attempt: BestAttempt
    streak: int
    is_number_exact: bool
    """If not, attempts that were never counted came before it, and its number is the least it can be."""
    beaten_score: int = 0
    """The score that this one answers."""

    @property
    def cells(self) -> Cells:
        """Empty if the board is unknown."""
        return parse_position(self.attempt.board) if self.attempt.board else ()

    @property
    def link(self) -> ToGame:
        return ToGame(daily_slot(self.day), beat=self.attempt.score)


def result_of_game(profile: Profile, game: Game, today: date) -> DailyResult:
    assert game.slot.day
    return _result(profile, game.slot.day, as_attempt(game), today)


def best_result(profile: Profile, day: date, today: date) -> DailyResult:
    return _result(profile, day, profile.days.on(day).best, today)


def best_replay(profile: Profile, day: date) -> Recording | None:
    """The game that set the day's best score, if it is still kept."""
    best, game = profile.days.on(day).best.score, profile.games.load(daily_slot(day))
    if game and game.position.moves and game.position.score == best:
        return profile.games.recording(game)
    past = next((past for past in profile.replays.all() if (past.day, past.score) == (day, best)), None)
    return decode(past.code) if past else None


def _result(profile: Profile, day: date, attempt: BestAttempt, today: date) -> DailyResult:
    game = profile.games.load(daily_slot(day))
    rival = game.attempt.rival if game else 0
    is_exact = UNCOUNTED not in profile.days.on(day).attempts
    return DailyResult(
        day, attempt, profile.days.crowns().streak(today), is_exact, rival * (attempt.score > rival)
    )


_SQUARES = {2048: "⬛", 1024: "🟪", 512: "🟥", 128: "🟧", 32: "🟨", 8: "🟩", 2: "🟦", 0: "⬜"}
"""Each colour, under the smallest tile that has it."""
_LEFT_TO_RIGHT_MARK = "\u200e"


def share_text(result: DailyResult, *, with_board: bool = True) -> str:
    """The link goes after it, on its last line."""
    attempt, cells = result.attempt, result.cells
    opening = _(
        "I scored {score} on the Twenty48 daily board of {date}.", score=attempt.score, date=result.day
    )
    of_game = result_facts(cells, without_undo=attempt.without_undo) if cells else []
    facts = [*([star_marks(stars_for(max(cells)))] if cells else []), streak_line(result.streak)]
    if attempt.number > 1:
        which = number(attempt.number) + ("" if result.is_number_exact else "+")
        # Translators: which try at the same daily board this was, such as "Attempt 3".
        facts.append(_("Attempt {number}", number=which))
    # Squares have no direction of their own, so among right-to-left words the board would be mirrored.
    mark = _LEFT_TO_RIGHT_MARK if any(bidirectional(letter) in ("R", "AL") for letter in opening) else ""
    rows = [mark + row + mark for row in _rows(cells if with_board else ())]
    return "\n".join(
        filter(None, [opening, BETWEEN.join(facts), BETWEEN.join(of_game), *rows, _invitation(result)])
    )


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
