"""Backups: the whole profile as one text, and merging such a text into another profile."""

import json
import re
from itertools import accumulate
from typing import Any, NamedTuple
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.games.game import Game
from twenty48.games.slots import CATEGORIES, Slot
from twenty48.pasted import document_text
from twenty48.play import overview
from twenty48.play.credit import Credit
from twenty48.play.session import Session
from twenty48.saves.entries import VERSION, Entries, Trouble
from twenty48.saves.fields import MALFORMED, Data, require, whole
from twenty48.saves.profile import Profile
from twenty48.saves.store import MemoryStore

MOST_BYTES = 8_000_000
MOST_DEPTH = 16
_KIND = "twenty48-backup"


class Contents(NamedTuple):
    overall: overview.OverallStatistics
    games_in_hand: int
    clashes: list[Slot]
    """Slots where the backup's game would replace a different one."""


def export_backup(profile: Profile) -> str:
    profile.check()
    profile.entries.check_current()
    entries = profile.entries.dump()
    backup = {"kind": _KIND, "v": VERSION, "checksum": _checksum(entries), "entries": entries}
    return json.dumps(backup, indent=1) + "\n"


def read_backup(data: bytes) -> Profile:
    """The profile in a backup, checked whole and kept apart from the player's."""
    text = document_text(data, MOST_BYTES)
    if f'"kind":"{_KIND}"' not in text:
        raise Twenty48Error("This is not a Twenty48 backup.")
    # A mail may add a greeting, a signature and quote marks. The checksum vouches for what is left.
    text = text[text.find("{") : text.rfind("}") + 1 or None].replace(">", "")
    if _is_too_deep(text):
        raise Twenty48Error("This file is nested too deeply. The limit is {limit}.", limit=MOST_DEPTH)
    try:
        entries = _entries_in(json.loads(text))
    except MALFORMED:
        raise _refusal(Trouble.DAMAGED) from None
    if entries is None:
        raise _refusal(Trouble.TOO_NEW)
    profile = Profile(Entries(MemoryStore(entries), _refuse), new_id=str)
    profile.check()
    return profile


def contents(session: Session, backup: Profile) -> Contents:
    games = [game for game in backup.games.all() if game.is_begun]
    clashes = [game.slot for game in games if _clashes(session.profile.games.load(game.slot), game)]
    under_way = sum(game.is_under_way for game in games)
    return Contents(overview.overall_statistics(backup), under_way, clashes)


def merge_backup(session: Session, backup: Profile, *, replace_games: bool) -> None:
    """Add a backup to the session's profile. Doing so twice changes nothing more."""
    profile = session.profile
    profile.check()
    profile.entries.check_current()
    profile.adopt_settings(backup)
    profile.days.merge(backup.days)
    _merge_records(profile, backup)
    for game in backup.games.all():
        ours = profile.games.load(game.slot)
        if not game.is_begun or (ours and _is_same_play(ours, game)):
            continue
        if ours is None or replace_games or not _clashes(ours, game):
            if ours and ours.id != game.id and not _was_played_on(backup, ours):
                Credit(profile, session.host.clock).give_up(ours)
            profile.games.adopt(game, backup.games)
    # Replacing games changed which results must be kept.
    _merge_records(profile, backup)
    profile.history.merge(backup.history)


def _entries_in(backup: Data) -> dict[str, str] | None:
    """The texts to store, or None if the backup is from a later version, whose shape we cannot know."""
    if whole(backup["v"], least=1) > VERSION:
        return None
    require(backup["checksum"] == _checksum(backup["entries"]))
    return {key: json.dumps(entry) for key, entry in backup["entries"].items()}


def _merge_records(profile: Profile, backup: Profile) -> None:
    in_hand = profile.games.ids() | backup.games.ids()
    for category in CATEGORIES:
        bests, ledger = profile.bests(category), profile.ledger(category)
        if (raised := bests.raised_to(backup.bests(category))) != bests:
            profile.save_bests(category, raised)
        if (merged := ledger.merged(backup.ledger(category), in_hand)) != ledger:
            profile.save_ledger(category, merged)


def _was_played_on(backup: Profile, ours: Game) -> bool:
    """Whether the other device took our game further and counted it, so that ours is a stale copy."""
    result = backup.ledger(ours.slot.category).result_of(ours.id) if ours.slot.has_records else None
    return result is not None and result.moves >= ours.position.moves


def _is_same_play(ours: Game, theirs: Game) -> bool:
    return (ours.id, ours.position) == (theirs.id, theirs.position)


def _clashes(ours: Game | None, theirs: Game) -> bool:
    return ours is not None and ours.is_begun and not _is_same_play(ours, theirs)


def _checksum(entries: Any) -> str:
    return f"{crc32(json.dumps(entries, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _is_too_deep(text: str) -> bool:
    # No string of ours holds a bracket.
    steps = (1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[][{}]", text))
    return any(depth > MOST_DEPTH for depth in accumulate(steps))


def _refusal(trouble: Trouble) -> Twenty48Error:
    if trouble is Trouble.TOO_NEW:
        return Twenty48Error("This backup comes from a newer Twenty48. Update the game to import it.")
    return Twenty48Error("This backup was cut short or changed. Export it again.")


def _refuse(trouble: Trouble) -> None:
    raise _refusal(trouble)
