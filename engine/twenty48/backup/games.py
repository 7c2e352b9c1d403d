"""Merging games in hand and their results."""

from collections.abc import Callable

from twenty48.games.game import Game
from twenty48.games.slots import CATEGORIES
from twenty48.play.credit import Credit
from twenty48.saves.profile import Profile


def merge_games(
    profile: Profile, backup: Profile, clock: Callable[[], float], *, replace_games: bool
) -> None:
    for game in backup.games.all():
        ours = profile.games.load(game.slot)
        if not game.is_begun or (ours and _is_same_play(ours, game)):
            continue
        if ours is None or replace_games or not clashes(ours, game):
            if ours and ours.id != game.id and not _was_played_on(backup, ours):
                Credit(profile, clock).give_up(ours)
            profile.games.adopt(game, backup.games)
    # Replacing games changed which results must be kept.
    merge_results(profile, backup)


def merge_results(profile: Profile, backup: Profile) -> None:
    in_hand = profile.games.ids() | backup.games.ids()
    for category in CATEGORIES:
        ledger = profile.ledger(category)
        if (merged := ledger.merged(backup.ledger(category), in_hand)) != ledger:
            profile.save_ledger(category, merged)


def _was_played_on(backup: Profile, ours: Game) -> bool:
    """Whether the other device took our game further and counted it, so that ours is a stale copy."""
    result = backup.ledger(ours.slot.category).result_of(ours.id) if ours.slot.has_records else None
    return result is not None and result.moves >= ours.position.moves


def _is_same_play(ours: Game, theirs: Game) -> bool:
    return (ours.id, ours.position) == (theirs.id, theirs.position)


def clashes(ours: Game | None, theirs: Game) -> bool:
    return ours is not None and ours.is_begun and not _is_same_play(ours, theirs)
