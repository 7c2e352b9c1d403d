"""Merging games in hand and their results."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from twenty48.play.credit import Credit
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.slots import CATEGORIES
from twenty48.records.statistics import RECENT_RESULTS, Ledger, Tally, actions
from twenty48.rules.recording import Recording


class Clash(NamedTuple):
    """Two games for one slot, where keeping either loses moves of the other."""

    ours: Game
    theirs: Game


class Plan(NamedTuple):
    """What an import does to the games in hand."""

    dropped: list[Game]
    """Our old copies of games that have ended since."""
    taken: list[Game]
    clashes: list[Clash]


def share_games(profile: Profile) -> None:
    """Notes that the games in hand are about to be copied, so that each counts once wherever it ends."""
    games = profile.games.all()
    for category in CATEGORIES:
        ledger = profile.ledger(category)
        if (shared := ledger.sharing(_begun_in(category, games))) != ledger:
            # A backup is needed most when storage is full, so this neither waits nor makes room.
            profile.offer_ledger(category, shared)


def merge_results(profile: Profile, backup: Profile) -> None:
    for category, merged in _merged_ledgers(profile, backup).items():
        if merged[1:] != profile.ledger(category)[1:]:
            profile.save_ledger(category, merged)


def merge_games(profile: Profile, backup: Profile, clock: Callable[[], float], *, replace: bool) -> None:
    """The results have been merged already."""
    dropped, taken, clashes = plan_games(profile, backup)
    for game in dropped:
        profile.games.remove(game.slot)
    for ours, theirs in clashes if replace else []:
        if ours.id != theirs.id:
            Credit(profile, clock).give_up(ours)
        taken.append(theirs)
    profile.games.adopt(taken, backup.games)
    # Replacing games changed which results must be kept.
    merge_results(profile, backup)


def plan_games(profile: Profile, backup: Profile) -> Plan:
    ledgers = _merged_ledgers(profile, backup)
    plan = Plan([game for game in profile.games.all() if _is_old_copy(game, ledgers)], [], [])
    for theirs in backup.games.all():
        if not theirs.is_begun or _is_old_copy(theirs, ledgers) or _ended_long_ago(theirs, profile, backup):
            continue
        ours = profile.games.load(theirs.slot)
        if ours is None or not ours.is_begun or _is_old_copy(ours, ledgers):
            is_taken = True
        elif ours.id == theirs.id and _is_one_line(
            profile.games.recording(ours), backup.games.recording(theirs)
        ):
            is_taken = _progress(theirs) > _progress(ours)
        elif _is_spent(theirs, ledgers):
            is_taken = _is_spent(ours, ledgers) and _recency(theirs) > _recency(ours)
        elif not (is_taken := _is_spent(ours, ledgers)):
            plan.clashes.append(Clash(ours, theirs))
        if is_taken:
            plan.taken.append(theirs)
    return plan


def _merged_ledgers(profile: Profile, backup: Profile) -> dict[str, Ledger]:
    theirs = backup.games.all()
    in_hand = profile.games.ids() | {game.id for game in theirs}
    # A backup from release 7e72a65 does not say itself that its games are shared.
    return {
        category: profile.ledger(category)
        .sharing(_begun_in(category, theirs))
        .merged(backup.ledger(category), in_hand)
        for category in CATEGORIES
    }


def _begun_in(category: str, games: Iterable[Game]) -> list[str]:
    return [game.id for game in games if game.is_begun and game.slot.category == category]


def _is_old_copy(game: Game, ledgers: Mapping[str, Ledger]) -> bool:
    ledger = ledgers.get(game.slot.category)
    return ledger is not None and ledger.has_later_result(game.id, *_moves_and_undos(game))


def _is_spent(game: Game, ledgers: Mapping[str, Ledger]) -> bool:
    """Whether all that the game has earned is in the records already."""
    if game.is_over:
        return not game.is_worth_asking
    ledger = ledgers.get(game.slot.category)
    return ledger is not None and ledger.was_given_up(game.id, *_moves_and_undos(game))


def _ended_long_ago(game: Game, profile: Profile, backup: Profile) -> bool:
    """A game that was never shared leaves no trace, once its device has counted many more."""
    if not game.slot.has_records:
        return False
    ours, theirs = profile.ledger(game.slot.category), backup.ledger(game.slot.category)
    now, then = (ledger.tallies.get(theirs.own, Tally()).revision for ledger in (ours, theirs))
    return now - then > RECENT_RESULTS and not theirs.is_shared(game.id)


def _is_one_line(one: Recording | None, other: Recording | None) -> bool:
    """Whether playing on from one copy of a game can have led to the other."""
    if one is None or other is None:
        return False
    earlier, later = sorted(
        (one, other), key=lambda recording: actions(len(recording.moves), recording.undos)
    )
    undone = later.undos - earlier.undos
    return undone >= 0 and later.moves.startswith(earlier.moves[: max(0, len(earlier.moves) - undone)])


def _moves_and_undos(game: Game) -> tuple[int, int]:
    return game.position.moves, game.attempt.undos_used


def _progress(game: Game) -> tuple[int, bool, int]:
    return actions(*_moves_and_undos(game)), game.attempt.hinted, game.attempt.milliseconds


def _recency(game: Game) -> tuple[int, str]:
    return game.attempt.played_at, game.id
