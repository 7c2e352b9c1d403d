"""What keeps records fair: the coach stays out of a daily attempt, and another's replay can spoil one."""

from datetime import date

from twenty48.daily.calendar import check_open, day_of
from twenty48.errors import Twenty48Error
from twenty48.play.game import Game
from twenty48.play.modes import DAILY, board_slot, daily_slot
from twenty48.play.profile import Profile
from twenty48.records.replays import PastGame
from twenty48.rules.board import Cells
from twenty48.rules.position import Setup
from twenty48.rules.recording import Recording, decode, header_of


def is_own_game(profile: Profile, recording: Recording) -> bool:
    is_kept = any(decode(past.code).moves == recording.moves for past in _replays(profile, recording.setup))
    return is_kept or game_in_hand(profile, recording) is not None


def game_in_hand(profile: Profile, recording: Recording) -> Game | None:
    """The game in hand that a replay shows, as far as it has come."""
    for game in profile.games.all():
        own = profile.games.recording(game) if game.setup == recording.setup else None
        if own and own.moves.startswith(recording.moves):
            return game
    return None


def _replays(profile: Profile, setup: Setup) -> list[PastGame]:
    return [past for past in profile.replays.all() if header_of(past.code).setup == setup]


def check_hints_allowed(game: Game) -> None:
    if not game.slot.mode.has_hints:
        raise _coach_is_off()


def check_coach_allowed(profile: Profile, setup: Setup, today: date) -> None:
    """A review must not help with a daily attempt either."""
    if day := day_of(setup):
        check_open(day, today)
        game = profile.games.load(daily_slot(day))
        if game and game.is_under_way:
            raise _coach_is_off()


def check_advice_allowed(profile: Profile, setup: Setup, cells: Cells) -> None:
    """In the sandbox, the coach keeps off an attempt's tiles, and off a copy of its board."""
    for game in profile.games.all(DAILY):
        if game.is_under_way and (game.setup == setup or game.position.cells == cells):
            raise _coach_is_off()


def review_would_mark(profile: Profile, setup: Setup) -> bool:
    """Whether the player is still playing this very game for records, so that its review would be a hint."""
    game = profile.games.load(board_slot(setup.board))
    return game is not None and game.setup == setup and game.is_under_way and not game.attempt.hinted


def would_spoil(profile: Profile, recording: Recording) -> bool:
    """Whether a replay would show someone else's moves on a daily board that the player has not finished."""
    day = day_of(recording.setup)
    return day is not None and not profile.days.is_crowned(day) and not is_own_game(profile, recording)


def _coach_is_off() -> Twenty48Error:
    return Twenty48Error("The coach is off during a daily board.")
