"""Scores to beat and replays, and whose they are."""

from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.replays import PastGame
from twenty48.rules.position import Setup
from twenty48.rules.recording import Recording, decode, header_of


def is_own_score(profile: Profile, setup: Setup, score: int) -> bool:
    """Whether one of the player's kept replays has this score on these tiles."""
    return any(past.score == score for past in _replays(profile, setup))


def is_own_rival(profile: Profile, game: Game) -> bool:
    """Whether a game's score to beat is that of an earlier game. A tie with a friend is not."""
    earlier = (past for past in _replays(profile, game.setup) if past.id != game.id)
    return game.attempt.rival > 0 and any(past.score == game.attempt.rival for past in earlier)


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
    return [past for past in profile.history.all() if header_of(past.code).setup == setup]
