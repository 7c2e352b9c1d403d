"""Scores to beat, and whose they are."""

from twenty48.games.slots import CATEGORIES
from twenty48.rules.game import Setup
from twenty48.rules.record import Record, decode
from twenty48.saves.profile import Profile


def is_own_score(profile: Profile, setup: Setup, score: int) -> bool:
    """Whether one of the player's kept replays has this score on these tiles."""
    kept = [*profile.history.recent(), *filter(None, map(profile.history.best, CATEGORIES))]
    return any(past.score == score and decode(past.code).setup == setup for past in kept)


def is_in_hand(profile: Profile, record: Record) -> bool:
    """Whether a replay shows one of the player's games in hand, as far as it has come."""
    same_tiles = (profile.games.record(game) for game in profile.games.all() if game.setup == record.setup)
    return any(own is not None and own.moves.startswith(record.moves) for own in same_tiles)
