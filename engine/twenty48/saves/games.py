"""Games in hand. Old moves are sealed in chunks, so a save and a load cost the same at any length."""

from functools import partial
from zlib import crc32

from twenty48.games.game import MOST_UNDOS, Attempt, Game
from twenty48.games.slots import PRACTICE, Slot, parse_slot
from twenty48.rules import packing
from twenty48.rules.board import DIRECTIONS, is_tile
from twenty48.rules.game import Position, parse_setup, walk
from twenty48.rules.record import Record
from twenty48.saves.entries import Entries
from twenty48.saves.fields import Data, flat, require, whole, word

CHUNK_MOVES = 512
_GAME = "game."
_MOVES = "moves."


class Games:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def load(self, slot: Slot) -> Game | None:
        return self._entries.read(_GAME + slot.key, partial(_parse_game, slot))

    def all(self, kind: str = "") -> list[tuple[Slot, Game]]:
        found = []
        for key in self._entries.keys(_GAME + kind):
            try:
                slot = parse_slot(key.removeprefix(_GAME))
            except ValueError:
                self._entries.set_aside(key)
                continue
            if game := self.load(slot):
                found.append((slot, game))
        return found

    def ids(self) -> set[str]:
        return {game.id for _slot, game in self.all()}

    def save(self, slot: Slot, game: Game) -> Game:
        """Store the game, and return it as stored."""
        while len(game.tail) >= CHUNK_MOVES + MOST_UNDOS:
            moves = game.tail[:CHUNK_MOVES]
            self._write_chunk(game.id, game.chunks, moves)
            checksum = crc32(moves.encode(), game.checksum)
            game = game._replace(tail=game.tail[CHUNK_MOVES:], chunks=game.chunks + 1, checksum=checksum)
        data = {
            "id": game.id,
            "setup": game.setup.name,
            "checkpoint": game.positions[0]._asdict(),
            "chunks": game.chunks,
            "checksum": game.checksum,
            "tail": game.tail,
            "attempt": game.attempt._asdict(),
        }
        self._entries.write(_GAME + slot.key, data, game)
        return game

    def replace(self, slot: Slot, game: Game) -> Game:
        """Save another game in a slot, and drop the moves of the one that was there."""
        game = self.save(slot, game)
        self._drop_stray_moves()
        return game

    def remove(self, slot: Slot) -> None:
        self._entries.delete(_GAME + slot.key)
        self._drop_stray_moves()

    def adopt(self, slot: Slot, game: Game, source: "Games") -> None:
        for number in range(game.chunks):
            if moves := source._read_chunk(game.id, number):
                self._write_chunk(game.id, number, moves)
            else:
                break
        self.replace(slot, game)

    def record(self, game: Game) -> Record | None:
        """The whole game, or None if some of its early moves were lost. It can still be played."""
        chunks = []
        for number in range(game.chunks):
            moves = self._read_chunk(game.id, number)
            if moves is None:
                return None
            chunks.append(moves)
        sealed = "".join(chunks)
        if crc32(sealed.encode()) != game.checksum:
            return None
        return Record(game.setup, sealed + game.tail, game.attempt.undos_used, game.attempt.hinted)

    def _read_chunk(self, game_id: str, number: int) -> str | None:
        return self._entries.read(f"{_MOVES}{game_id}.{number}", _parse_chunk)

    def _write_chunk(self, game_id: str, number: int, moves: str) -> None:
        packed = packing.to_letters(packing.pack_moves(moves))
        data = {"moves": packed, "checksum": crc32(moves.encode())}
        self._entries.write(f"{_MOVES}{game_id}.{number}", data, moves)

    def _drop_stray_moves(self) -> None:
        in_hand = self.ids()
        for key in self._entries.keys(_MOVES):
            if key.split(".")[1] not in in_hand:
                self._entries.delete(key)


def _parse_chunk(data: Data) -> str:
    moves = packing.unpack_moves(packing.from_letters(word(data["moves"])) or b"")
    require(len(moves) == CHUNK_MOVES and crc32(moves.encode()) == data["checksum"])
    return moves


def _parse_game(slot: Slot, data: Data) -> Game:
    setup = parse_setup(word(data["setup"]))
    require(setup == slot.setup if slot.setup else slot == PRACTICE or setup.board == slot.name)
    saved = data["checkpoint"]
    cells = tuple(map(whole, saved["cells"]))
    require(len(cells) == setup.size**2 and any(cells) and all(is_tile(tile) for tile in cells if tile))
    checkpoint = Position(cells, whole(saved["score"]), whole(saved["moves"]))
    chunks, tail = whole(data["chunks"]), word(data["tail"])
    require(set(tail) <= set(DIRECTIONS))
    in_tail = checkpoint.moves - chunks * CHUNK_MOVES
    require(in_tail >= 0 and 0 <= len(tail) - in_tail <= MOST_UNDOS)
    positions = (checkpoint, *walk(setup, checkpoint, tail[in_tail:]))
    attempt = flat(Attempt, data["attempt"])
    game = Game(word(data["id"]), setup, positions, tail, attempt, chunks, whole(data["checksum"]))
    require(game.id and game.undos_left >= 0 and game.checksum < 2**32 and is_tile(attempt.biggest))
    return game
