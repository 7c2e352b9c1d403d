"""What a player has to show for a day, in the calendar or as text for a friend."""

from datetime import date
from math import isqrt
from typing import NamedTuple
from unicodedata import bidirectional

from twenty48.i18n.text import BETWEEN, _, number
from twenty48.play import evidence, overview
from twenty48.play.daily_boards import attempts_on
from twenty48.play.figures import star_marks, streak_line
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.slots import daily_slot
from twenty48.rules.board import Cells
from twenty48.rules.position import replay
from twenty48.rules.position_code import parse_position
from twenty48.rules.recording import Recording, decode
from twenty48.sharing.links import ToGame


class DailyResult(NamedTuple):
    day: date
    score: int
    stars: int
    streak: int
    cells: Cells = ()
    """Empty if the board was not kept."""
    attempt: int = 0
    """Its number, or 0 if it was not counted."""
    is_attempt_exact: bool = True
    """If not, attempts that were never counted came before it, and its number is the least it can be."""
    beaten_score: int = 0
    """The friend's score that this one answers."""

    @property
    def link(self) -> ToGame:
        return ToGame(daily_slot(self.day), beat=self.score)


def result_of_game(profile: Profile, game: Game, today: date) -> DailyResult:
    day = game.slot.day
    assert day
    cells, score, _moves = game.position
    return _result(profile, day, score, today)._replace(
        cells=cells,
        attempt=attempts_on(profile, day).number_of(game.id),
        beaten_score=game.attempt.rival if game.beats_rival else 0,
    )


def best_result(profile: Profile, day: date, today: date) -> DailyResult:
    """The day's best score, with its board if any of the saves still has that."""
    result = _result(profile, day, profile.days.best(day), today)
    game, showing = profile.games.load(daily_slot(day)), attempts_on(profile, day).best
    if game and game.position.score == result.score:
        return result_of_game(profile, game, today)
    if showing.board and showing.score == result.score:
        return result._replace(cells=parse_position(showing.board), attempt=showing.attempt)
    if recording := best_replay(profile, day):
        cells, score, _moves = replay(recording.setup, recording.moves)
        return result._replace(cells=cells if score == result.score else ())
    return result


def best_replay(profile: Profile, day: date) -> Recording | None:
    """The day's highest-scoring game of those that are kept."""
    replays = [past for its_day, past in evidence.daily_replays(profile) if its_day == day]
    past = max(replays, key=lambda past: past.score, default=None)
    game = profile.games.load(daily_slot(day))
    if game and game.position.moves and (past is None or game.position.score > past.score):
        return profile.games.recording(game)
    return decode(past.code) if past else None


def _result(profile: Profile, day: date, score: int, today: date) -> DailyResult:
    stars, streak = evidence.stars(profile, day), overview.streak(profile, today)
    return DailyResult(day, score, stars, streak, is_attempt_exact=attempts_on(profile, day).are_all_counted)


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
