"""The high score on screen, and the NumPy file in which players of console Cascade keep theirs."""

import os
from collections.abc import Callable

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48.play.play import Play
from twenty48_console import npy
from twenty48_console.files import read_start, write_output

USUAL_FILE = "out.npy"
_MOST_BYTES = 10_000


class ScoreFile:
    def __init__(self, named: str | None) -> None:
        """Only a file that the player has named is ever created."""
        # The dot keeps a file called `-` from meaning a standard stream.
        self._path = os.path.join(os.curdir, USUAL_FILE if named is None else named)
        self._may_create = named is not None

    def exchange(self, score: int) -> int:
        """Write `score` if it beats the file's, and return the better of the two."""
        if not os.path.exists(self._path):
            if self._may_create:
                write_output(self._path, npy.new_file(score))
            return score
        saved = npy.parse(read_start(self._path, _MOST_BYTES)) if os.path.isfile(self._path) else None
        if saved is None:
            raise Twenty48Error("{file} is not a high score file, so it is left alone.", file=self._path)
        if score > saved.value:
            write_output(self._path, saved.rewritten(score))
        return max(score, saved.value)


class HighScore:
    """The best of the board's record, the score file, and what this sitting has reached without a hint."""

    def __init__(self, file: ScoreFile | None, report: Callable[[str], None]) -> None:
        self._file = file
        self._report = report
        self._value: int | None = None

    def update(self, play: Play) -> int:
        game = play.game
        reached = max(play.best or 0, 0 if game.attempt.hinted else game.position.score)
        if self._value is None or reached > self._value:
            self._value = self._exchange(reached)
        return self._value

    def _exchange(self, score: int) -> int:
        try:
            return self._file.exchange(score) if self._file else score
        except Twenty48Error as error:
            self._file = None
            self._report(explain(error))
            return score
