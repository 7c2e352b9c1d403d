"""Writing the whole profile as one text."""

import json

from twenty48.backup.document import KIND, checksum
from twenty48.backup.games import share_games
from twenty48.backup.parts import read_every_part
from twenty48.play.profile import Profile
from twenty48.storage.entries import VERSION

_SAFE_IN_A_MAIL = str.maketrans({"\t": " ", " ": r"\u0020", ">": r"\u003e"})
"""The reader drops spaces and quote marks, so any inside a string are escaped."""


def export_backup(profile: Profile) -> str:
    read_every_part(profile)
    profile.entries.check_current()
    share_games(profile)
    entries = profile.entries.dump()
    backup = {"kind": KIND, "v": VERSION, "checksum": checksum(entries), "entries": entries}
    # With tabs for the layout, every space is inside a string.
    return json.dumps(backup, indent="\t", separators=(",", ":\t")).translate(_SAFE_IN_A_MAIL) + "\n"
