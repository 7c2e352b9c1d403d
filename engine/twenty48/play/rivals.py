"""Scores to beat and replays, and whose they are."""

from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.records.replays import PastGame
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
