"""A player with a store, a clock and a random source that the test controls."""

import json
from collections.abc import Iterable
from datetime import date, datetime
from itertools import count
from random import Random
from typing import Any, TypeVar

from hypothesis import HealthCheck, settings

from tests.vectors import Vector, quick_daily
from twenty48.backup.file import export_backup, read_backup
from twenty48.backup.merge import merge_backup
from twenty48.daily.calendar import day_of
from twenty48.play import overview
from twenty48.play.events import Ask, Command, Event, HintWanted, Question
from twenty48.play.game import Game
from twenty48.play.modes import CATEGORIES, Slot, board_slot, daily_slot
from twenty48.play.play import Play
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.position import Position, Setup, try_move
from twenty48.rules.recording import Recording
from twenty48.storage.entries import Trouble
from twenty48.storage.store import MemoryStore, StoreError

T = TypeVar("T")

CHRISTMAS = date(2026, 12, 25)


def seeded(examples: int) -> settings:
    """Hypothesis settings that try the same examples in every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def instant(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()


def only(kind: type[T], events: Iterable[Event]) -> list[T]:
    return [event for event in events if isinstance(event, kind)]


class FaultyStore(MemoryStore):
    """A store that can be filled or blocked, and that keeps what it held after each write."""

    def __init__(self, texts: dict[str, str] | None = None) -> None:
        super().__init__(texts)
        self.capacity: int | None = None
        self.is_blocked = False
        self.snapshots: list[dict[str, str]] | None = None

    @property
    def used(self) -> int:
        return sum(map(len, self.texts.values()))

    def get(self, key: str) -> str | None:
        self._check_access()
        return super().get(key)

    def set(self, key: str, text: str) -> None:
        self._check_access()
        if self.capacity is not None and self.used - len(self.texts.get(key, "")) + len(text) > self.capacity:
            raise StoreError
        super().set(key, text)
        self._take_snapshot()

    def delete(self, key: str) -> None:
        self._check_access()
        super().delete(key)
        self._take_snapshot()

    def keys(self) -> list[str]:
        self._check_access()
        return super().keys()

    def edit(self, key: str, **changes: object) -> None:
        self.texts[key] = json.dumps(json.loads(self.texts[key]) | changes)

    def _check_access(self) -> None:
        if self.is_blocked:
            raise StoreError

    def _take_snapshot(self) -> None:
        if self.snapshots is not None:
            self.snapshots.append(dict(self.texts))


class Player:
    def __init__(self, store: FaultyStore | None = None, *, luck: int = 0) -> None:
        """Players with different `luck` draw different seeds and ids."""
        self.store = store or FaultyStore()
        self.now = instant("2026-12-27T12:00Z")
        self.troubles: list[Trouble] = []
        self._random = Random(luck)
        self._next_seed: list[int] = []
        self._windows = count(luck * 1000 + 1000)
        self.in_play: Play | None = None
        self.reload()

    def reload(self) -> None:
        """Start afresh on the same store, with the same game open if there was one."""
        self.session = Session(Host(self.store, lambda: self.now, self._draw, self.troubles.append))
        self.profile = self.session.profile
        if self.in_play:
            self.open(self.game.slot)

    def other_window(self) -> "Player":
        window = Player(self.store, luck=next(self._windows))
        window.now = self.now
        return window

    @property
    def game(self) -> Game:
        return self.in_play.game

    @property
    def position(self) -> Position:
        return self.game.position

    def open(self, slot: Slot | str) -> "Player":
        self.in_play = self.session.open(board_slot(slot) if isinstance(slot, str) else slot)
        return self

    def take_hint(self) -> None:
        self.in_play.take_hint(HintWanted(self.game))

    def challenge(self, setup: Setup, score: int) -> None:
        self.open(self.session.challenge(Recording(setup, "L" * 9999), score))

    def begin(self, vector: Vector) -> "Player":
        """Start a new game on the vector's board, and let the random source give it the vector's seed."""
        day = day_of(vector.setup)
        self.open(daily_slot(day) if day else vector.setup.board)
        self._next_seed = [] if day else [vector.setup.seed]
        self.do(Command.NEW_GAME)
        assert self.game.setup == vector.setup
        return self

    def do(self, *commands: Command) -> list[Event]:
        """Agrees to every question."""
        events = []
        for command in commands:
            happened = self.in_play.handle(command)
            while questions := only(Question, happened):
                happened = self.in_play.agree(questions[0])
                if questions[0].ask is Ask.MAKE_ROOM:
                    happened = self.in_play.handle(command)
            events += happened
        return events

    def move(self, letters: str) -> list[Event]:
        return self.do(*map(Command, letters))

    def play(self, vector: Vector, moves: int | None = None) -> list[Event]:
        return self.begin(vector).move(vector.moves[:moves])

    def crown(self, *days: str) -> list[Event]:
        return [event for day in days for event in self.play(quick_daily(day))]

    def wander(self, moves: int = 10_000, order: str = "LDRU") -> list[Event]:
        """Make so many moves, or play to the end, always taking the first move of `order` that is legal."""
        events = []
        for _ in range(moves):
            if self.game.is_over:
                break
            events += self.move(next(way for way in order if try_move(self.game.setup, self.position, way)))
        return events

    def export(self) -> bytes:
        return export_backup(self.profile).encode()

    def restore(self, data: bytes, *, replace_games: bool = True) -> None:
        merge_backup(self.profile, read_backup(data), replace_games=replace_games)

    def category(self, page: str) -> overview.CategoryStatistics:
        return overview.category_statistics(self.profile, page)

    def overall(self) -> overview.OverallStatistics:
        return overview.overall_statistics(self.profile)

    def records(self) -> dict[str, Any]:
        """All that Statistics, Achievements and the calendar show."""
        crowned = self.profile.days.crowns().days()
        return {
            "overall": self.overall(),
            "pages": {page: self.category(page) for page in CATEGORIES},
            "measures": overview.measures(self.profile),
            "days": {day: self.profile.days.on(day).best.score for day in crowned},
            "recent": self.profile.replays.recent(),
            "best games": [self.profile.replays.best(page) for page in CATEGORIES],
        }

    def games(self) -> dict[str, Any]:
        """Each game that has been begun, with all its moves."""
        games = self.profile.games
        return {game.slot.key: (game, games.recording(game)) for game in games.all() if game.is_begun}

    def _draw(self) -> int:
        return self._next_seed.pop() if self._next_seed else self._random.getrandbits(64)


def copy_of(texts: dict[str, str], *, luck: int = 99) -> Player:
    return Player(FaultyStore(dict(texts)), luck=luck)


def give_up_games(player, count):
    for _ in range(count):
        player.wander(1)
        player.do(Command.NEW_GAME)
