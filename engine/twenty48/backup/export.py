"""Writing the whole profile as one text."""

import json

from twenty48.backup.document import KIND, checksum
from twenty48.backup.parts import read_every_part
from twenty48.saves.entries import VERSION
from twenty48.saves.profile import Profile


def export_backup(profile: Profile) -> str:
    read_every_part(profile)
    profile.entries.check_current()
    entries = profile.entries.dump()
    backup = {"kind": KIND, "v": VERSION, "checksum": checksum(entries), "entries": entries}
    return json.dumps(backup, indent=1) + "\n"
