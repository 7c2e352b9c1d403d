"""The sandbox's own trail, and one that waits for the player to choose between the two."""

from twenty48.errors import Twenty48Error
from twenty48.games.trail_notes import MOST_STEPS, TrailNotes
from twenty48.rules.game import parse_setup, replay
from twenty48.saves.fields import Data, word
from twenty48.saves.games import parse_stored_position
from twenty48.saves.profile import Profile

SANDBOX = "sandbox."
_OWN = SANDBOX + "own"
_WAITING = SANDBOX + "waiting"


class SandboxSaves:
    def __init__(self, profile: Profile) -> None:
        self._entries = profile.entries
        self._games = profile.games

    def own(self) -> TrailNotes | None:
        return self._entries.read(_OWN, _parse)

    def waiting(self) -> TrailNotes | None:
        """A trail from a backup, or the practice game of an earlier release."""
        return self._entries.read(_WAITING, _parse) or self._practice_game()

    def all(self) -> list[TrailNotes]:
        stored = (self.own(), self._entries.read(_WAITING, _parse), self._practice_game())
        return [notes for notes in stored if notes]

    def save(self, notes: TrailNotes) -> None:
        self._write(_OWN, notes)

    def drop_waiting(self) -> None:
        if self._entries.read(_WAITING, _parse):
            self._entries.delete(_WAITING)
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

    def _write(self, key: str, notes: TrailNotes) -> None:
        setup, first, done, undone = notes
        data = {"setup": setup.name, "first": first._asdict(), "done": done, "undone": undone}
        self._entries.write(key, data, notes)

    def _practice_game(self) -> TrailNotes | None:
        game = self._games.practice_game()
        if game is None:
            return None
        # If its early moves were lost or have changed, the last few positions are all there is.
        latest = TrailNotes(game.setup, game.positions[0], game.latest_moves)
        record = self._games.record(game)
        try:
            if record is None or replay(record.setup, record.moves) != game.position:
                return latest
        except Twenty48Error:
            return latest
        origin = max(game.attempt.origin, len(record.moves) - MOST_STEPS)
        return TrailNotes(game.setup, replay(game.setup, record.moves[:origin]), record.moves[origin:])


def _parse(data: Data) -> TrailNotes:
    setup = parse_setup(word(data["setup"]))
    first = parse_stored_position(setup, data["first"])
    notes = TrailNotes(setup, first, word(data["done"]), word(data["undone"]))
    notes.follow()
    return notes
