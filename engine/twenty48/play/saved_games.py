"""Games in hand. Old moves are sealed in chunks, so a save and a load cost the same at any length."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple
from zlib import crc32

from twenty48.play.game import Attempt, Game
from twenty48.play.modes import Mode, Slot, parse_slot
from twenty48.rules import packing
from twenty48.rules.board import DIRECTIONS, is_tile
from twenty48.rules.history import History
from twenty48.rules.position import parse_setup
from twenty48.rules.recording import MOST_UNDOS, Recording
from twenty48.storage.entries import Entries
from twenty48.storage.fields import Data, flat, parse_stored_position, require, whole, word

CHUNK_MOVES = 512
_GAME = "game."
_MOVES = "moves."


class _Log(NamedTuple):
    """How a game's moves are stored: so many sealed chunks, and the moves after them."""

    chunks: int = 0
    checksum: int = 0
    tail: str = ""


class Games:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._logs: dict[str, _Log] = {}
        """By game id, as last read or written."""

    def load(self, slot: Slot) -> Game | None:
        return self._noted(self._entries.read(_GAME + slot.key, partial(_parse_game, slot)))

    def all(self, mode: Mode | None = None) -> list[Game]:
        found = []
        for key in self._entries.keys(_GAME + (mode.name if mode else "")):
            try:
                slot = parse_slot(key.removeprefix(_GAME))
            except ValueError:
                continue  # A later release may have more boards or modes.
            if game := self.load(slot):
                found.append(game)
        return found

    def save(self, game: Game) -> None:
        chunks, checksum, tail = self._logs.get(game.id, _Log())
        checkpoint = game.history.first
        tail = tail[: checkpoint.moves - chunks * CHUNK_MOVES] + game.history.moves
        while len(tail) >= CHUNK_MOVES + MOST_UNDOS:
            moves, tail = tail[:CHUNK_MOVES], tail[CHUNK_MOVES:]
            self._write_chunk(game.id, chunks, moves)
            chunks, checksum = chunks + 1, crc32(moves.encode(), checksum)
        self._logs[game.id] = log = _Log(chunks, checksum, tail)
        data = {
            "id": game.id,
            "setup": game.setup.name,
            "checkpoint": checkpoint._asdict(),
            **log._asdict(),
            "attempt": game.attempt._asdict(),
        }
        self._entries.write(_GAME + game.slot.key, data, (game, log), makes_room=True)

    def replace(self, game: Game) -> None:
        """Saves another game in its slot, and drops the moves of the one that was there."""
        self.save(game)
        self._drop_stray_moves()

    def remove(self, slot: Slot) -> None:
        self._entries.delete(_GAME + slot.key)
        self._drop_stray_moves()

    def adopt(self, games: Iterable[Game], source: "Games") -> None:
        for game in games:
            self._logs[game.id] = log = source._logs[game.id]
            for number in range(log.chunks):
                if moves := source._read_chunk(game.id, number):
                    self._write_chunk(game.id, number, moves)
                else:
                    break
            self.save(game)
        self._drop_stray_moves()

    def recording(self, game: Game) -> Recording | None:
        """The whole game, or None if some of its early moves were lost. It can still be played."""
        log = self._logs.get(game.id, _Log())
        chunks = []
        for number in range(log.chunks):
            moves = self._read_chunk(game.id, number)
            if moves is None:
                return None
            chunks.append(moves)
        sealed = "".join(chunks)
        if crc32(sealed.encode()) != log.checksum:
            return None
        earlier = (sealed + log.tail)[: game.history.first.moves]
        return Recording(
            game.setup, earlier + game.history.moves, game.attempt.undos_used, game.attempt.hinted
        )

    def _noted(self, stored: tuple[Game, _Log] | None) -> Game | None:
        if stored is None:
            return None
        game, log = stored
        self._logs[game.id] = log
        return game

    def _read_chunk(self, game_id: str, number: int) -> str | None:
        return self._entries.read(f"{_MOVES}{game_id}.{number}", _parse_chunk)

    def _write_chunk(self, game_id: str, number: int, moves: str) -> None:
        packed = packing.to_letters(packing.pack_moves(moves))
        data = {"moves": packed, "checksum": crc32(moves.encode())}
        self._entries.write(f"{_MOVES}{game_id}.{number}", data, moves, makes_room=True)

    def _drop_stray_moves(self) -> None:
        games = self.all()
        in_hand = {game.id for game in games}
        # While a game cannot be read, any chunk whose game we have never seen may be one of its own.
        are_all_read = len(games) == len(self._entries.keys(_GAME))
        for key in self._entries.keys(_MOVES):
            owner = key.split(".")[1]
            if owner not in in_hand and (are_all_read or owner in self._logs):
                self._entries.delete(key)


def _parse_chunk(data: Data) -> str:
    moves = packing.unpack_moves(packing.from_letters(word(data["moves"])) or b"")
    require(len(moves) == CHUNK_MOVES and crc32(moves.encode()) == data["checksum"])
    return moves


def _parse_game(slot: Slot, data: Data) -> tuple[Game, _Log]:
    setup = parse_setup(word(data["setup"]))
    require(setup == slot.setup if slot.setup else setup.board == slot.name)
    checkpoint = parse_stored_position(setup, data["checkpoint"])
    require(any(checkpoint.cells))
    chunks, tail = whole(data["chunks"]), word(data["tail"])
    require(set(tail) <= set(DIRECTIONS))
    in_tail = checkpoint.moves - chunks * CHUNK_MOVES
    require(in_tail >= 0 and 0 <= len(tail) - in_tail <= MOST_UNDOS)
    history = History(setup, checkpoint, tail[in_tail:])
    history.seek(len(history.moves))
    attempt = flat(Attempt, data["attempt"])
    game = Game(data["id"], slot, history, attempt)
    log = _Log(chunks, whole(data["checksum"]), tail)
    require(re.fullmatch("[0-9a-f]{16}", game.id))
    require(game.undos_left >= 0 and log.checksum < 2**32 and is_tile(attempt.biggest))
    return game, log
