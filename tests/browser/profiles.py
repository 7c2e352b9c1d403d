"""Stored profiles that would take too long to reach by playing in a browser."""

from itertools import count

from tests.browser.playing import CHRISTMAS_NOON
from tests.vectors import Vector
from twenty48.games.slots import board_slot
from twenty48.play.events import Command
from twenty48.play.session import Host, Session
from twenty48.rules.board import Cells
from twenty48.rules.game import Position
from twenty48.saves.store import MemoryStore


def profile_at(board: str, cells: Cells) -> dict[str, str]:
    """With a game in hand that starts from `cells`."""
    store = MemoryStore()
    session = _open(store, board, seed=1)
    attempt = session.game.attempt._replace(biggest=max(cells))
    game = session.game._replace(positions=(Position(cells, 0, 0),), attempt=attempt)
    session.profile.games.save(session.slot, game)
    return store.texts


def profile_after(game: Vector, moves: int) -> dict[str, str]:
    """With so many moves of `game` played on its board."""
    store = MemoryStore()
    session = _open(store, game.setup.board, game.setup.seed)
    for move in game.moves[:moves]:
        session.handle(Command(move))
    return store.texts


def _open(store: MemoryStore, board: str, seed: int) -> Session:
    session = Session(Host(store, CHRISTMAS_NOON.timestamp, count(seed).__next__, print))
    session.open(board_slot(board))
    return session
