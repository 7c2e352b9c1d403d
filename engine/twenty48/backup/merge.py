"""Adding a backup to a profile."""

from twenty48.backup.parts import PARTS, Merging, read_every_part
from twenty48.play import evidence
from twenty48.play.session import Session
from twenty48.saves.profile import Profile


def merge_backup(session: Session, backup: Profile, *, replace_games: bool) -> None:
    """Doing so twice changes nothing more."""
    read_every_part(session.profile)
    session.profile.entries.check_current()
    evidence.keep(session.profile)
    evidence.keep(backup)
    merging = Merging(session.profile, backup, session.host.clock, replace_games)
    for part in PARTS:
        part.merge(merging)
