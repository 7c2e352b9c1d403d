"""The sandbox's own trail, and one that waits for the player to choose between the two.

Old steps are sealed in chunks, so a save costs the same at any length.
"""

from typing import NamedTuple
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.play.profile import Profile
from twenty48.play.saved_games import parse_stored_position
from twenty48.rules.position import parse_setup, replay
from twenty48.sandbox.steps import LONGEST_STEP, MOST_STEPS, TrailNotes
from twenty48.storage.fields import Data, require, whole, word

SANDBOX = "sandbox."
_OWN = SANDBOX + "own"
_WAITING = SANDBOX + "waiting"
_CHUNK = SANDBOX + "steps."
CHUNK_LETTERS = 512


class _Stored(NamedTuple):
    notes: TrailNotes
    sealed: str
    chunks: list[str]
    """A chunk is named by its checksum, so a new one never overwrites one that is still in use."""


class SandboxSaves:
    def __init__(self, profile: Profile) -> None:
        self._entries = profile.entries
        self._games = profile.games

    def own(self) -> TrailNotes | None:
        return self._read(_OWN)

    def waiting(self) -> TrailNotes | None:
        """A trail from a backup, or the practice game of an earlier release."""
        return self._read(_WAITING) or self._practice_game()

    def all(self) -> list[TrailNotes]:
        stored = (self.own(), self._read(_WAITING), self._practice_game())
        return [notes for notes in stored if notes]

    def save(self, notes: TrailNotes) -> None:
        self._write(_OWN, notes)

    def drop_waiting(self) -> None:
        if self._read(_WAITING):
            self._entries.delete(_WAITING)
            self._drop_stray_chunks()
        else:
            self._games.remove_practice_game()

    def take_in(self, theirs: TrailNotes) -> bool:
        """Keeps whichever of the two holds all the steps. False if each has steps that the other lacks."""
        ours = self.own()
        if ours and (ours.includes(theirs) or not theirs.steps):
            return True
        if ours and ours.steps and not theirs.includes(ours):
            return False
        self.save(theirs)
        return True

    def merge(self, backup: "SandboxSaves") -> None:
        if clashing := [theirs for theirs in backup.all() if not self.take_in(theirs)]:
            self._write(_WAITING, clashing[0])

    def _read(self, key: str) -> TrailNotes | None:
        stored = self._entries.read(key, self._parse)
        return stored.notes if stored else None

    def _parse(self, data: Data) -> _Stored:
        chunks = [word(name) for name in data["chunks"]]
        require(len(chunks) <= MOST_STEPS * LONGEST_STEP // CHUNK_LETTERS)
        texts = [
            self._entries.read(_CHUNK + name, lambda chunk: word(chunk["steps"])) or "" for name in chunks
        ]
        require(list(map(_name_of, texts)) == chunks)
        sealed = "".join(texts)
        letters, cursor = sealed + word(data["tail"]), whole(data["cursor"])
        setup = parse_setup(word(data["setup"]))
        notes = TrailNotes(
            setup, parse_stored_position(setup, data["first"]), letters[:cursor], letters[cursor:]
        )
        notes.follow()
        return _Stored(notes, sealed, chunks)

    def _write(self, key: str, notes: TrailNotes) -> None:
        """Chunks go first and strays last, so a cut between two writes leaves the trail as it was."""
        letters = notes.done + notes.undone
        sealed = letters[: len(letters) - len(letters) % CHUNK_LETTERS]
        before = self._entries.read(key, self._parse) or _Stored(notes, "", [])
        chunks = before.chunks if sealed == before.sealed else self._seal(sealed, before.chunks)
        data = {
            "setup": notes.setup.name,
            "first": notes.first._asdict(),
            "chunks": chunks,
            "tail": letters[len(sealed) :],
            "cursor": len(notes.done),
        }
        self._entries.write(key, data, _Stored(notes, sealed, chunks))
        if chunks != before.chunks:
            self._drop_stray_chunks()

    def _seal(self, letters: str, written: list[str]) -> list[str]:
        texts = [letters[at : at + CHUNK_LETTERS] for at in range(0, len(letters), CHUNK_LETTERS)]
        for text in texts:
            if _name_of(text) not in written:
                self._entries.write(_CHUNK + _name_of(text), {"steps": text}, text)
        return list(map(_name_of, texts))

    def _drop_stray_chunks(self) -> None:
        trails = (self._entries.read(key, self._parse) for key in (_OWN, _WAITING))
        in_use = {_CHUNK + name for stored in trails if stored for name in stored.chunks}
        for key in set(self._entries.keys(_CHUNK)) - in_use:
            self._entries.delete(key)

    def _practice_game(self) -> TrailNotes | None:
        game = self._games.practice_game()
        if game is None:
            return None
        # If its early moves were lost or have changed, the last few positions are all there is.
        latest = TrailNotes(game.setup, game.positions[0], game.latest_moves)
        recording = self._games.recording(game)
        try:
            if recording is None or replay(recording.setup, recording.moves) != game.position:
                return latest
        except Twenty48Error:
            return latest
        origin = max(game.attempt.origin, len(recording.moves) - MOST_STEPS)
        return TrailNotes(game.setup, replay(game.setup, recording.moves[:origin]), recording.moves[origin:])


def _name_of(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
