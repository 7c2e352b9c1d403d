"""The ledger: one short row for each game that was counted. Totals and recent scores follow from it.

A game's id picks one of 128 chunks, so counting a game reads and writes one small entry, and two ledgers
merge chunk by chunk.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from operator import add, attrgetter
from string import ascii_letters, digits
from typing import NamedTuple

from twenty48.rules.rulesets import BOARD_NUMBERS
from twenty48.storage.fields import Data, require, timestamp, whole, word
from twenty48.storage.kinds import Kind, Saves

DAILY_CATEGORY = "daily"
CATEGORY_NUMBERS = {**BOARD_NUMBERS, DAILY_CATEGORY: 31}
"""A category is a board, or all daily boards, with records of its own. Rows store its number."""
CATEGORY_NAMES = "|".join(CATEGORY_NUMBERS)


class Result(NamedTuple):
    """How a game stood when it ended or was given up."""

    id: int
    at: int = 0
    """From `Profile.stamp`, so it orders the games."""
    score: int = 0
    tile_bits: int = 0
    """The bit length of the biggest tile, or 0 if that is unknown."""
    moves: int = 0
    seconds: int = 0
    undos: int = 0
    hinted: int = 0
    category: int = 0
    finished: int = 0
    """1 if the game was played to its end with no hint."""

    @property
    def tile(self) -> int:
        return (1 << self.tile_bits) >> 1

    @property
    def progress(self) -> int:
        return progress(self.moves, self.undos)


class Totals(NamedTuple):
    games: int = 0
    finished: int = 0
    score: int = 0
    moves: int = 0
    milliseconds: int = 0


class Balance(NamedTuple):
    """A category's opening balance: games that were counted only in totals, before it had rows."""

    tallies: Mapping[str, tuple[int, ...]] = {}
    """For each device that counted games, a revision and then `Totals`. The higher revision wins."""
    listed: str = ""
    """The rows of those games that are in both the tallies and the ledger, as the tallies count them."""

    def merged(self, other: "Balance") -> "Balance":
        tallies = dict(sorted([*self.tallies.items(), *other.tallies.items()]))
        return Balance(tallies, union(self.listed, other.listed))

    @property
    def unlisted(self) -> Totals:
        sums = map(sum, zip(Totals(), *(tally[1:] for tally in self.tallies.values()), strict=True))
        listed = _sum(unpack(self.listed))
        return Totals(*(max(0, total - part) for total, part in zip(sums, listed, strict=True)))


_BITS = Result(48, 32, 30, 6, 22, 20, 3, 1, 5, 1)
"""The width of each field of a row."""
_ROW_BYTES = sum(_BITS) // 8
_ROW_LETTERS = sum(_BITS) // 6
_ID_LETTERS = _BITS.id // 6
_FIELDS = [(sum(_BITS[number + 1 :]), (1 << bits) - 1) for number, bits in enumerate(_BITS)]
_CHUNKS = 128
_BASE_64 = f"{ascii_letters}{digits}-_".encode()


def progress(moves: int, undos: int) -> int:
    """How often a player has moved or undone. It only ever grows, so it orders the states of one game."""
    return moves + 2 * undos


def row_id(game_id: str) -> int:
    return int(game_id, 16) % (1 << _BITS.id)


def pack(result: Result) -> str:
    row = sum(min(value, most) << shift for value, (shift, most) in zip(result, _FIELDS, strict=True))
    return urlsafe_b64encode(row.to_bytes(_ROW_BYTES)).decode()


@lru_cache(maxsize=2 * _CHUNKS)
def unpack(rows: str) -> list[Result]:
    data = urlsafe_b64decode(rows)
    numbers = (int.from_bytes(data[at : at + _ROW_BYTES]) for at in range(0, len(data), _ROW_BYTES))
    return [Result(*[row >> shift & most for shift, most in _FIELDS]) for row in numbers]


def union(ours: str, theirs: str) -> str:
    """Of two copies of a game, the one that went furthest counts."""
    for at in range(0, len(theirs), _ROW_LETTERS):
        row = theirs[at : at + _ROW_LETTERS]
        place = _place_of(row, ours)
        before, after = ours[:place], ours[place:]
        if after.startswith(row[:_ID_LETTERS]):
            row, after = _furthest(row, after[:_ROW_LETTERS]), after[_ROW_LETTERS:]
        ours = before + row + after
    return ours


def _place_of(row: str, rows: str) -> int:
    """Where a row of this id stands, or would stand. Rows are sorted."""
    starts = range(0, len(rows), _ROW_LETTERS)
    return _ROW_LETTERS * bisect_left(starts, row[:_ID_LETTERS], key=lambda at: rows[at : at + _ID_LETTERS])


def _furthest(row: str, other: str) -> str:
    if row == other:
        return row
    copies = unpack(row + other)
    furthest = max(copies, key=lambda copy: (copy.progress, copy._replace(tile_bits=0, finished=0)))
    # Neither a biggest tile nor an achievement ever goes back.
    tile_bits, finished = max(copy.tile_bits for copy in copies), max(copy.finished for copy in copies)
    return pack(furthest._replace(tile_bits=tile_bits, finished=finished))


def _sum(results: Iterable[Result]) -> Totals:
    rows = ((1, each.finished, each.score, each.moves, each.seconds * 1000) for each in results)
    return Totals(*map(sum, zip(Totals(), *rows, strict=True)))


def _parse_rows(rows: str) -> str:
    require(len(rows) % _ROW_LETTERS == 0 and not rows.encode().translate(None, _BASE_64))
    return rows


def _parse_balance(data: Data) -> Balance:
    tallies = {
        word(device): (whole(revision), *(whole(total, least=-(2**63)) for total in Totals(*totals)))
        for device, (revision, *totals) in data["tallies"].items()
    }
    return Balance(tallies, _parse_rows(data["listed"]))


LEDGER: Kind[str] = Kind(
    "ledger.",
    "",
    lambda data: _parse_rows(data["rows"]),
    lambda rows: {"rows": rows},
    union,
    names="[0-7][0-9a-f]",
    makes_room=True,
)
LATEST_STAMP: Kind[int] = Kind("clock", 0, lambda data: timestamp(data["at"]), lambda at: {"at": at}, max)
BALANCES = Kind("balance.", Balance(), _parse_balance, Balance._asdict, Balance.merged, CATEGORY_NAMES)


class Ledger:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def add(self, result: Result) -> None:
        """Counts a game, in place of any earlier state of it."""
        self._saves.add(LEDGER, pack(result), _chunk_of(result.id))

    def find(self, game_id: str) -> Result | None:
        wanted = Result(row_id(game_id))
        rows = self._saves.read(LEDGER, _chunk_of(wanted.id))
        place = _place_of(pack(wanted), rows)
        return next((each for each in unpack(rows[place:][:_ROW_LETTERS]) if each.id == wanted.id), None)

    def results(self, category: str) -> list[Result]:
        """Oldest first."""
        number, chunks = CATEGORY_NUMBERS[category], self._saves.read_all(LEDGER).values()
        results = [each for rows in chunks for each in unpack(rows) if each.category == number]
        return sorted(results, key=attrgetter("at", "id"))

    def totals(self, category: str) -> Totals:
        opening = self._saves.read(BALANCES, category).unlisted
        return Totals(*map(add, opening, _sum(self.results(category))))

    def count_finished(self, categories: Collection[str], enough: int) -> int:
        """Every game's end asks, so this stops at `enough`, and reads only the last letter of each row."""
        endings = [pack(Result(0, category=CATEGORY_NUMBERS[each], finished=1))[-1] for each in categories]
        count = 0
        for key in self._saves.entries.keys(LEDGER.key):
            rows = self._saves.read(LEDGER, key.removeprefix(LEDGER.key))
            count += sum(map(rows[_ROW_LETTERS - 1 :: _ROW_LETTERS].count, endings))
            if count >= enough:
                return enough
        return min(
            enough, count + sum(self._saves.read(BALANCES, each).unlisted.finished for each in categories)
        )


def _chunk_of(result_id: int) -> str:
    return f"{result_id % _CHUNKS:02x}"
