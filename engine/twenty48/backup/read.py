"""Reading a backup, which is checked whole before anything is changed."""

import json
import re
from itertools import accumulate

from twenty48.backup.document import KIND, checksum
from twenty48.backup.parts import read_every_part
from twenty48.errors import Twenty48Error
from twenty48.pasted import document_text
from twenty48.saves.entries import VERSION, Entries, Trouble
from twenty48.saves.fields import MALFORMED, Data, require, whole
from twenty48.saves.profile import Profile
from twenty48.saves.store import MemoryStore

MOST_BYTES = 8_000_000
MOST_DEPTH = 16


def read_backup(data: bytes) -> Profile:
    """The profile in a backup, checked whole and kept apart from the player's."""
    text = document_text(data, MOST_BYTES)
    if f'"kind":"{KIND}"' not in text:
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
    read_every_part(profile)
    return profile


def _entries_in(backup: Data) -> dict[str, str] | None:
    """The texts to store, or None if the backup is from a later version, whose shape we cannot know."""
    if whole(backup["v"], least=1) > VERSION:
        return None
    require(backup["checksum"] == checksum(backup["entries"]))
    return {key: json.dumps(entry) for key, entry in backup["entries"].items()}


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
