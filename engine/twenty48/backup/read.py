"""Reading a backup, which is checked whole before anything is changed."""

import json
import re

from twenty48.backup.document import KIND, checksum
from twenty48.backup.parts import read_every_part
from twenty48.errors import Twenty48Error
from twenty48.pasted import cleaned, document_text, several_at_once
from twenty48.play.profile import Profile
from twenty48.storage.entries import VERSION, Entries, Trouble
from twenty48.storage.fields import MALFORMED, Data, require, whole
from twenty48.storage.store import MemoryStore

MOST_BYTES = 8_000_000
MOST_DEPTH = 16
_MARK = f'"kind":"{KIND}"'
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')


def read_backup(data: bytes) -> Profile:
    """The profile in a backup, checked whole and kept apart from the player's."""
    documents = _documents_in(cleaned(document_text(data, MOST_BYTES)))
    if len(documents) != 1:
        raise several_at_once() if documents else Twenty48Error("This is not a Twenty48 backup.")
    try:
        entries = _entries_in(json.loads(documents.pop()))
    except MALFORMED:
        raise _refusal(Trouble.DAMAGED) from None
    if entries is None:
        raise _refusal(Trouble.TOO_NEW)
    profile = Profile(Entries(MemoryStore(entries), _refuse), new_id=str)
    read_every_part(profile)
    return profile


def _documents_in(text: str) -> set[str]:
    """The backups in a text, which may also hold a greeting and a signature."""
    documents, end = set(), 0
    last_mark = text.rfind(_MARK)
    while end < last_mark:
        start = text.find('{"', end)
        if start < 0:
            raise _refusal(Trouble.DAMAGED)
        end = _end_of_object(text, start)
        if _MARK in (document := text[start:end]):
            documents.add(document)
    return documents


def _end_of_object(text: str, start: int) -> int:
    """The depth is checked here, before parsing: a stack overflow would break the page's Python for good."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, start):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MOST_DEPTH:
            raise Twenty48Error("This file is nested too deeply. The limit is {limit}.", limit=MOST_DEPTH)
        if depth <= 0:
            return token.end()
    return len(text)


def _entries_in(backup: Data) -> dict[str, str] | None:
    """The texts to store, or None if the backup is from a later version, whose shape we cannot know."""
    if whole(backup["v"], least=1) > VERSION:
        return None
    require(backup["checksum"] == checksum(backup["entries"]))
    return {key: json.dumps(entry) for key, entry in backup["entries"].items()}


def _refusal(trouble: Trouble) -> Twenty48Error:
    if trouble is Trouble.TOO_NEW:
        return Twenty48Error("This backup comes from a newer Twenty48. Update the game to import it.")
    return Twenty48Error("This backup was cut short or changed. Export it again.")


def _refuse(trouble: Trouble) -> None:
    raise _refusal(trouble)
