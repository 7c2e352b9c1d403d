"""The backup file: writing one, reading one whole before anything changes, and what the player is told."""

import json
import re
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from twenty48.backup.merge import read_everything
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, number
from twenty48.lab.saved import saved_bots
from twenty48.learn.course import COURSE
from twenty48.learn.moments import unsolved_moments
from twenty48.pasted import cleaned, document_text, several_at_once
from twenty48.play.overview import overall_statistics
from twenty48.play.profile import Profile
from twenty48.sandbox.sandbox import SANDBOXES
from twenty48.settings import SETTING_NAMES, SETTINGS
from twenty48.storage.entries import REPLAYS, VERSION, Trouble
from twenty48.storage.fields import MALFORMED, Data, require, whole
from twenty48.storage.store import MemoryStore

MOST_BYTES = 8_000_000
MOST_DEPTH = 16
_KIND = "twenty48-backup"
_MARK = f'"kind":"{_KIND}"'
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_SAFE_IN_A_MAIL = str.maketrans({"\t": " ", " ": r"\u0020", ">": r"\u003e"})
"""The reader drops spaces and quote marks, so any inside a string are escaped."""


def export_backup(profile: Profile) -> str:
    read_everything(profile)
    profile.entries.check_current()
    entries = profile.entries.dump()
    backup = {"kind": _KIND, "v": VERSION, "checksum": checksum(entries), "entries": entries}
    # With tabs for the layout, every space is inside a string.
    return json.dumps(backup, indent="\t", separators=(",", ":\t")).translate(_SAFE_IN_A_MAIL) + "\n"


def checksum(entries: Any) -> str:
    return f"{crc32(json.dumps(entries, sort_keys=True, separators=(',', ':')).encode()):08x}"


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
    profile = Profile(MemoryStore(entries), clock=float, report=_refuse)
    read_everything(profile)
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


def imported_line(kept_settings: Iterable[str]) -> str:
    names = ", ".join(_(SETTING_NAMES[name]) for name in kept_settings if name in SETTING_NAMES)
    if not names:
        return _("Backup imported.")
    # Translators: {settings} is a list such as "Theme, Sound".
    return _("Backup imported. Your own settings were kept: {settings}.", settings=names)


def unsaved_line(keys: Iterable[str]) -> str:
    parts = ", ".join(sorted(set(map(_part_name, keys))))
    # Translators: {parts} is a list such as "Games in progress, Records".
    return _("Storage is blocked or full, so these were not saved: {parts}. Keep the backup.", parts=parts)


def _part_name(key: str) -> str:
    if key.startswith(("game.", "moves.")):
        return _("Games in progress")
    if key.startswith(REPLAYS):
        # Translators: a plural noun; recordings of games.
        return _("Replays")
    if key == "settings":
        return _("Settings")
    # Translators: a player's best scores, crowns and statistics.
    return _("Records")


def backup_figures(backup: Profile) -> list[tuple[str, str]]:
    """Only what is there."""
    overall = overall_statistics(backup)
    counts = {
        _("Games played"): overall.games,
        _("Best score"): overall.best,
        _("Daily boards finished"): overall.dailies,
        _("Games in progress"): sum(game.is_under_way for game in backup.games.all()),
        _("Drills passed"): sum(backup.read(COURSE).passed.values()),
        _("Your moments"): len(unsolved_moments(backup)),
        _("Sandbox"): len(backup.read_all(SANDBOXES)),
        _("Bots"): len(saved_bots(backup)),
    }
    there = [(label, number(count)) for label, count in counts.items() if count]
    return there or [(_("Settings"), number(len(backup.read(SETTINGS).keys() & SETTING_NAMES)))]
