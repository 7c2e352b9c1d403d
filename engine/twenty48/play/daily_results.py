"""What a player has to show for a day, in the calendar or to a friend."""

from datetime import date
from typing import NamedTuple

from twenty48.daily.boards import attempts_on
from twenty48.play import evidence, overview
from twenty48.play.game import Game
from twenty48.play.links import ToGame
from twenty48.play.profile import Profile
from twenty48.play.slots import daily_slot
from twenty48.rules.board import Cells
from twenty48.rules.position import replay
from twenty48.rules.position_code import parse_position
from twenty48.rules.recording import Recording, decode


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
