"""Adding a backup to a profile."""

from typing import NamedTuple

from twenty48.backup.parts import PARTS, Merging, read_every_part
from twenty48.play import evidence
from twenty48.play.profile import Profile
from twenty48.play.session import Session


class Imported(NamedTuple):
    kept_settings: list[str]
    """Those in which this profile's choice stayed, though the backup's differs."""
    unsaved: set[str]
    """The keys of entries that storage would not take."""


def merge_backup(session: Session, backup: Profile, *, replace_games: bool) -> Imported:
    """Doing so twice changes nothing more."""
    profile = session.profile
    read_every_part(profile)
    profile.entries.check_current()
    profile.entries.refused.clear()
    evidence.keep(profile)
    evidence.keep(backup)
    merging = Merging(profile, backup, session.host.clock, replace_games)
    for part in PARTS:
        part.merge(merging)
    return Imported(profile.settings_unlike(backup), profile.entries.unsaved())
