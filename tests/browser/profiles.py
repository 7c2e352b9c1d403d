"""Stored profiles that would take too long to reach by playing in a browser."""

from itertools import count

from tests.browser.playing import CHRISTMAS_NOON
from tests.vectors import Vector
from twenty48.play.events import Command
from twenty48.play.modes import board_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.board import Cells
from twenty48.rules.history import History
from twenty48.rules.position import Position
from twenty48.storage.store import MemoryStore


def profile_at(board: str, cells: Cells) -> dict[str, str]:
    """With a game in hand that starts from `cells`."""
    store = MemoryStore()
    session = _session(store, seed=1)
    game = session.open(board_slot(board)).game.with_attempt(biggest=max(cells))
    session.profile.games.save(game._replace(history=History(game.setup, Position(cells, 0, 0))))
    return store.texts


def profile_after(game: Vector, moves: int) -> dict[str, str]:
    """With so many moves of `game` played on its board."""
    store = MemoryStore()
    play = _session(store, game.setup.seed).open(board_slot(game.setup.board))
    for move in game.moves[:moves]:
        play.handle(Command(move))
    return store.texts


def _session(store: MemoryStore, seed: int) -> Session:
    return Session(Host(store, CHRISTMAS_NOON.timestamp, count(seed).__next__, print))
