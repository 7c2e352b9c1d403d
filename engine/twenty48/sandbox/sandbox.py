"""The sandbox: a list of boards to play on, each with its history. None of them changes a record.

A link, a deal or an edit adds a board and replaces none. Each board is one entry, saved at every move.
"""

import re
from hashlib import sha256
from math import isqrt
from typing import Any, NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.play import fair_play
from twenty48.play.profile import Profile
from twenty48.play.session import Session
from twenty48.records.ledger import LATEST_STAMP
from twenty48.rules.board import Cells
from twenty48.rules.history import History
from twenty48.rules.position import Motion, Position, Setup, parse_board, parse_setup, start
from twenty48.rules.position_code import LARGEST_TILE
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import slide
from twenty48.storage.fields import Data, parse_stored_position, require, whole, word
from twenty48.storage.kinds import Kind

MOST_BOARDS = 50
MOST_MOVES = 10_000


class Saved(NamedTuple):
    setup: Setup
    first: Position
    moves: str
    cursor: int
    shown: Cells
    """The cells at the cursor, so that a list of boards replays no move."""
    used: int
    """The `Profile.stamp` of its last use."""

    @classmethod
    def of(cls, history: History, used: int) -> "Saved":
        return cls(history.setup, history.first, history.moves, history.cursor, history.position.cells, used)

    @property
    def holds_work(self) -> bool:
        """False for an empty board, and for a deal that has not been played."""
        return bool(self.moves) or (any(self.shown) and self.first != start(self.setup))

    def includes(self, other: "Saved") -> bool:
        """Whether the other is this board, or an earlier state of it."""
        return (self.setup, self.first) == (other.setup, other.first) and self.moves.startswith(other.moves)

    def history(self) -> History:
        history = History(self.setup, self.first, self.moves)
        try:
            history.at(len(self.moves))
        except Twenty48Error:
            # The moves were damaged in storage, but the board on show can still be played.
            return History(self.setup, Position(self.shown, 0, 0))
        history.seek(self.cursor)
        return history


def _parse(data: Data) -> Saved:
    setup, first = parse_setup(word(data["setup"])), data["first"]
    moves, cursor = data["moves"], whole(data["cursor"])
    require(re.fullmatch("[LURD]*", moves) and cursor <= len(moves) <= MOST_MOVES)
    shown = parse_stored_position(setup, first | {"cells": data["shown"]}).cells
    return Saved(setup, parse_stored_position(setup, first), moves, cursor, shown, whole(data["used"]))


def _to_data(saved: Any) -> Data:
    return {**saved._asdict(), "setup": saved.setup.name, "first": saved.first._asdict()}


def _further(ours: Saved | None, theirs: Saved | None) -> Saved | None:
    return max(filter(None, (ours, theirs)), key=lambda saved: (len(saved.moves), saved.used, saved.cursor))


SANDBOXES = Kind[Saved | None]("sandbox.", None, _parse, _to_data, _further)


def name_for(history: History) -> str:
    """A board is named after what it holds when it is added, so that adding it twice makes one entry."""
    return _digest(repr((history.setup.name, *history.first, history.moves)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def saved_boards(profile: Profile) -> dict[str, Saved]:
    """By name, the latest first."""
    boards = [(name, saved) for name, saved in profile.read_all(SANDBOXES).items() if saved]
    return dict(sorted(boards, key=lambda board: board[1].used, reverse=True))


def merge_sandboxes(ours: Profile, theirs: Profile) -> None:
    """A union. A board that was played in two different ways is kept in both."""
    for name, board in saved_boards(theirs).items():
        boards = saved_boards(ours)
        key = next((key for key, own in boards.items() if own.includes(board) or board.includes(own)), None)
        if key is None:
            key = name
            while key in boards:
                key = _digest(key)
        ours.write(SANDBOXES, _further(boards.get(key), board), key)
        _trim(ours)


def _trim(profile: Profile) -> None:
    """The latest board always stays. Of the others, those with no work go first, and then the oldest."""
    others = list(saved_boards(profile).items())[1:]
    if len(others) >= MOST_BOARDS:
        for name, _saved in sorted(others, key=lambda board: not board[1].holds_work)[MOST_BOARDS - 1 :]:
            profile.entries.delete(SANDBOXES.key + name)


class Sandbox:
    """The board that is open. At first it is the latest one, or a deal that is saved once it is played."""

    name: str
    history: History
    _saved: Saved | None
    """What this window last read or wrote of it."""

    def __init__(self, session: Session) -> None:
        self._host, self._profile = session.host, session.profile
        self._before_edit: tuple[str, History, Saved | None] | None = None
        self._open_latest()

    @property
    def cells(self) -> Cells:
        return self.history.position.cells

    def boards(self) -> dict[str, Saved]:
        return saved_boards(self._profile)

    def open(self, name: str) -> None:
        if saved := self._profile.read(SANDBOXES, name):
            self._take_up(name, saved)
            self._save()

    def deal(self) -> None:
        self._add(History(self.history.setup._replace(seed=self._host.random())))

    def open_position(self, cells: Cells, rules: RuleSet, score: int = 0) -> None:
        """A board of the list that shows this position already is opened in its place, with its history."""
        for name, saved in self.boards().items():
            is_same = (saved.shown, saved.setup.rules) == (cells, rules)
            if is_same and score in (0, saved.history().position.score):
                return self.open(name)
        return self._add(self._starting_at(cells, rules, score))

    def edit(self, cells: Cells, rules: RuleSet) -> None:
        """The first change adds a board with no score. Until `finish_edit`, later ones rewrite it."""
        _check_tiles(cells)
        name, history, saved = before = self._before_edit or (self.name, self.history, self._saved)
        if (cells, rules) == (history.position.cells, history.setup.rules):
            if self._before_edit:
                self._profile.entries.delete(SANDBOXES.key + self.name)
            self.name, self.history, self._saved, self._before_edit = name, history, saved, None
        elif self._before_edit:
            self.history = self._starting_at(cells, rules)
            self._save()
        else:
            self._add(self._starting_at(cells, rules))
            self._before_edit = before

    def finish_edit(self) -> None:
        self._before_edit = None

    def move(self, direction: str) -> Motion | None:
        setup, position = self.history.setup, self.history.position
        if max(position.cells) >= LARGEST_TILE:
            _check_tiles(slide(setup.rules, setup.size, position.cells, direction)[0])
        if self.history.cursor >= MOST_MOVES:
            self._add(History(setup, position))  # Play goes on, and the full board stays in the list.
        if motion := self.history.move(direction):
            self._save()
        return motion

    def step(self, moves: int) -> None:
        """Undoes or redoes so many moves."""
        if self.history.seek(self.history.cursor + moves):
            self._save()

    def follow_store(self) -> bool:
        """Takes up what another window has done to the open board. Returns whether it has done anything."""
        self._profile.entries.check_version()
        saved = self._profile.read(SANDBOXES, self.name)
        if saved == self._saved:
            return False
        if saved:
            self._take_up(self.name, saved)
        else:
            self._open_latest()
        return True

    def check_coach_allowed(self) -> None:
        fair_play.check_advice_allowed(self._profile, self.history.setup, self.cells)

    def _starting_at(self, cells: Cells, rules: RuleSet, score: int = 0) -> History:
        return History(Setup(rules, isqrt(len(cells)), self._host.random()), Position(cells, score, 0))

    def _open_latest(self) -> None:
        if latest := next(iter(self.boards().items()), None):
            self._take_up(*latest)
        else:
            self._start(History(Setup(*parse_board(self._profile.settings.board), self._host.random())))

    def _take_up(self, name: str, saved: Saved) -> None:
        self._start(saved.history())
        self.name, self._saved = name, saved

    def _start(self, history: History) -> None:
        self.name, self.history = name_for(history), history
        self._saved = self._before_edit = None

    def _add(self, history: History) -> None:
        self._start(history)
        self._save()
        _trim(self._profile)

    def _save(self) -> None:
        self._profile.entries.check_version()
        # A stamp for every move would run ahead of the clock, so a board that is the latest keeps its own.
        used = self._saved.used if self._saved else None
        if used is None or used != self._profile.read(LATEST_STAMP):
            used = self._profile.stamp()
        saved: Saved | None = Saved.of(self.history, used)
        self._saved = saved
        self._profile.write(SANDBOXES, saved, self.name)


def _check_tiles(cells: Cells) -> None:
    """A bigger tile has no digit in a position code, so its board could not be shared."""
    if max(cells) > LARGEST_TILE:
        raise Twenty48Error("The largest tile in the sandbox is {tile}.", tile=str(LARGEST_TILE))
