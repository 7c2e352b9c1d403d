"""Merging a backup into a profile: each kind of entry by its own rule, and then the games in hand."""

from typing import Any, NamedTuple

from twenty48.daily.days import CROWNS, MONTHS
from twenty48.lab.saved import BOTS, STEPS_PASSED
from twenty48.learn.course import COURSE
from twenty48.learn.moments import MOMENTS
from twenty48.learn.progress import REPORTS
from twenty48.play import credit
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.records.ladder import BESTS, LADDERS
from twenty48.records.ledger import BALANCES, LATEST_STAMP, LEDGER, progress
from twenty48.records.replays import BEST, RECENT
from twenty48.rules.recording import Recording
from twenty48.sandbox.sandbox import SANDBOXES, merge_sandboxes
from twenty48.settings import SETTINGS
from twenty48.storage.kinds import Kind
from twenty48.storage.store import MemoryStore

KINDS: tuple[Kind[Any], ...] = (
    *(SETTINGS, LATEST_STAMP, CROWNS, MONTHS, BESTS, LADDERS, LEDGER, BALANCES),
    *(COURSE, MOMENTS, REPORTS, SANDBOXES, BOTS, STEPS_PASSED, BEST, RECENT),
)
"""What is listed here is exported, checked on import and merged, in this order."""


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


class Imported(NamedTuple):
    kept_settings: list[str]
    """Those in which this profile's choice stayed, though the backup's differs."""
    unsaved: set[str]
    """The keys of entries that storage would not take."""


def read_everything(profile: Profile) -> None:
    """Any damage shows now, and `Entries.dump` then gives the whole profile."""
    for kind in KINDS:
        profile.read_all(kind)
    profile.days.crowns()
    for game in profile.games.all():
        profile.games.recording(game)


def merge_backup(profile: Profile, backup: Profile, *, replace_games: bool) -> Imported:
    """Doing so twice changes nothing more."""
    read_everything(profile)
    profile.entries.check_current()
    profile.entries.refused.clear()
    for kind in KINDS:
        if kind is SANDBOXES:
            merge_sandboxes(profile, backup)
        else:
            for name, value in backup.read_all(kind).items():
                profile.add(kind, value, name)
    dropped, taken, clashes = plan_games(profile, backup)
    for game in dropped:
        profile.games.remove(game.slot)
    for ours, theirs in clashes if replace_games else []:
        if ours.id != theirs.id:
            credit.give_up(profile, ours)
        taken.append(theirs)
    profile.games.adopt(taken, backup.games)
    chosen = profile.read(SETTINGS)
    kept = [name for name, value in backup.read(SETTINGS).items() if chosen.get(name, value) != value]
    return Imported(kept, profile.entries.unsaved())


def holds_more(profile: Profile, backup: Profile) -> bool:
    """Whether the backup has anything that the profile lacks. It is tried on a copy, and spends `backup`."""
    read_everything(profile)
    texts = {key: profile.entries.text(key) or "" for key in profile.entries.dump()}
    copy = Profile(store := MemoryStore(dict(texts)), profile.clock, lambda _trouble: None)
    clashes = [clash for clash in plan_games(copy, backup).clashes if not _was_counted(clash.theirs, profile)]
    for game in backup.games.all():
        if _was_counted(game, profile) or game.is_over:
            backup.games.remove(game.slot)
    merge_backup(copy, backup, replace_games=False)
    return bool(clashes) or store.texts != texts


def plan_games(profile: Profile, backup: Profile) -> Plan:
    def has_ended(game: Game) -> bool:
        """A game that was only given up can come back, since that may have been a mistake."""
        results = filter(None, (profile.ledger.find(game.id), backup.ledger.find(game.id)))
        return any(result.finished and result.progress > game.progress for result in results)

    plan = Plan(list(filter(has_ended, profile.games.all())), [], [])
    for theirs in backup.games.all():
        if not theirs.is_begun or has_ended(theirs):
            continue
        ours = profile.games.load(theirs.slot)
        if ours is None or not ours.is_begun or has_ended(ours):
            is_taken = True
        elif ours.id == theirs.id and _is_one_line(
            profile.games.recording(ours), backup.games.recording(theirs)
        ):
            is_taken = _state(theirs) > _state(ours)
        elif _is_spent(theirs):
            is_taken = _is_spent(ours) and _recency(theirs) > _recency(ours)
        elif not (is_taken := _is_spent(ours)):
            plan.clashes.append(Clash(ours, theirs))
        if is_taken:
            plan.taken.append(theirs)
    return plan


def _was_counted(game: Game, profile: Profile) -> bool:
    result = profile.ledger.find(game.id)
    return result is not None and result.progress >= game.progress


def _is_spent(game: Game) -> bool:
    """Whether it is over, and all that it has earned is in the records."""
    return game.is_over and not game.is_worth_asking


def _is_one_line(one: Recording | None, other: Recording | None) -> bool:
    """Whether playing on from one copy of a game can have led to the other."""
    if one is None or other is None:
        return False
    earlier, later = sorted((one, other), key=lambda each: progress(len(each.moves), each.undos))
    undone = later.undos - earlier.undos
    return undone >= 0 and later.moves.startswith(earlier.moves[: max(0, len(earlier.moves) - undone)])


def _state(game: Game) -> tuple[int, bool, bool, int]:
    return game.progress, game.attempt.hinted, game.attempt.reviewed, game.attempt.elapsed


def _recency(game: Game) -> tuple[int, str]:
    return game.attempt.played_at, game.id
