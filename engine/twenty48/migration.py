"""Turns a version 1 profile or backup into version 2. No other module knows version 1.

Each step merges what it makes into the store, and only then deletes what it was made from. So the work can be
cut at any write and run again, two tabs can run it at once, and it needs little spare room.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial, reduce
from typing import NamedTuple, TypeVar
from zlib import crc32

from twenty48.daily.calendar import day_of
from twenty48.daily.days import MONTH_NAMES, MONTHS, UNCOUNTED, BestAttempt, Day, stars_for
from twenty48.errors import Twenty48Error
from twenty48.records import ledger
from twenty48.records.ladder import LOWEST_RUNG, UNDATED, tiles_between
from twenty48.records.ledger import BALANCES, CATEGORY_NAMES, LATEST_STAMP, Balance, Ledger, Result, Totals
from twenty48.records.replays import PastGame, parse_past_game
from twenty48.rules import packing
from twenty48.rules.history import History
from twenty48.rules.position import Position, parse_setup, replay
from twenty48.rules.position_code import DIGITS, format_position, tile_of
from twenty48.rules.recording import decode, header_of, is_readable
from twenty48.storage.entries import Entries
from twenty48.storage.fields import MALFORMED, Data, parse_stored_position, require, timestamp, whole, word
from twenty48.storage.kinds import Saves

T = TypeVar("T")

_CHUNK_MOVES = 512
_MOST_SANDBOX_STEPS = 10_000
_ATTEMPT_NUMBERS = ("undos_used", "biggest", "milliseconds", "played_at", "origin")
_GAMES = rf"game\.(board\.({CATEGORY_NAMES})|daily\.[0-9-]{{10}}|linked\.({CATEGORY_NAMES})-[0-9]+)"
_UNCHANGED = r"settings|crowns|learn\.(lessons|moments|reports)|moves\.[0-9a-f]{16}\.[0-9]+"


def migrate(entries: Entries) -> None:
    old = _OldEntries(entries)
    games = old.read(_GAMES, _parse_game)
    dates = old.read("history.dates", lambda data: dict(data["times"])).get("history.dates", {})
    recent = old.read("history.recent", lambda data: [_past_game(each, dates) for each in data["games"]])
    best = old.read(rf"history\.best\.({CATEGORY_NAMES})", lambda data: _past_game(data, {}))
    replays = [past for past in (*recent.get("history.recent", []), *best.values()) if is_readable(past.code)]

    saves = Saves(entries)
    stamps = [*(game.attempt["played_at"] for game in games.values()), *(past.order for past in replays)]
    saves.add(LATEST_STAMP, timestamp(max(stamps, default=0)))
    _make_ledger(old, saves, replays)
    numbers = _make_days(old, saves, list(games.values()), replays)
    _make_sandboxes(old)
    _upgrade_bests(old, replays)
    _upgrade_games(old, games, numbers)
    for key in old.read(_UNCHANGED, dict):
        old.replace(key, old.data[key])
    for key, past in best.items():
        old.replace(key, past._asdict())
    for key, past_games in recent.items():
        old.replace(key, {"games": [past._asdict() for past in past_games]})
    # A day that has a best and no attempts counts as played before attempts were counted, so days go first.
    for pattern in (r"days\..*", r"(stars|attempts)\..*", "reviewed|history.dates"):
        old.delete(pattern)


class _OldEntries:
    """The version 1 entries, as they stood when the migration began."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self._texts = {key: entries.text(key) for key in entries.keys()}  # noqa: SIM118
        self.data: dict[str, Data] = {}

    def read(self, pattern: str, parse: Callable[[Data], T]) -> dict[str, T]:
        """By key. A damaged entry is set aside."""
        values = {}
        for key in self._keys(pattern):
            try:
                data = json.loads(self._texts[key] or "")
                if whole(data["v"], least=1) == 1:
                    values[key], self.data[key] = parse(data), data
            except MALFORMED:
                self.entries.set_aside(key)
                del self._texts[key]
        return values

    def replace(self, key: str, data: Data) -> None:
        """Another tab may have migrated the entry and played on meanwhile. It is then left alone."""
        if self.entries.text(key) == self._texts.get(key):
            self.entries.write(key, data)

    def delete(self, pattern: str) -> None:
        for key in self._keys(pattern):
            self.entries.delete(key)

    def _keys(self, pattern: str) -> list[str]:
        return [key for key, text in self._texts.items() if text is not None and re.fullmatch(pattern, key)]


class _Game(NamedTuple):
    id: str
    history: History
    attempt: Data


def _parse_game(data: Data) -> _Game:
    setup = parse_setup(word(data["setup"]))
    first = parse_stored_position(setup, data["checkpoint"])
    history = History(setup, first, word(data["tail"])[first.moves - whole(data["chunks"]) * _CHUNK_MOVES :])
    history.seek(len(history.moves))
    attempt = data["attempt"] | {name: whole(data["attempt"][name]) for name in _ATTEMPT_NUMBERS}
    return _Game(word(data["id"]), history, attempt)


def _past_game(data: Data, dates: Data) -> PastGame:
    at = dates.get(data["id"], data["at"])
    return parse_past_game(data | {"order": data["at"], "at": at, "category": data["page"]})


# The ledger


def _make_ledger(old: _OldEntries, saves: Saves, replays: list[PastGame]) -> None:
    for category, number in ledger.CATEGORY_NUMBERS.items():
        key = f"results.{category}"
        reaches = old.read(f"ladder.{category}", _parse_reaches).get(f"ladder.{category}", {})
        for rows, balance in old.read(key, partial(_parse_results, number, reaches, replays)).values():
            saves.add(LATEST_STAMP, max((row.at for row in rows), default=0))
            for row in rows:
                Ledger(saves).add(row)
            saves.add(BALANCES, balance, category)
        old.delete(key)


def _parse_reaches(data: Data) -> dict[str, tuple[int, int]]:
    """The time and the biggest tile of each of the last games without a hint."""
    return {word(each["id"]): (timestamp(each["at"]), whole(each["tile"])) for each in data["games"]}


def _parse_results(
    category: int, reaches: dict[str, tuple[int, int]], replays: list[PastGame], data: Data
) -> tuple[list[Result], Balance]:
    """A game was counted in its device's tally, or in a tally `game-<id>` of its own once a backup had it.

    `less-<id>` took such a game out of its device's tally again. `recent` listed the last 30 of either sort.
    """
    tallies = {word(name): tally for name, tally in data["tallies"].items()}
    recent = {word(result["id"]): result for result in data["recent"]}
    shared = {
        name[5:]: tally for name, tally in tallies.items() if name[:5] == "game-" and tally["moves"] > 0
    }
    taken_back = {name[5:]: tally for name, tally in tallies.items() if name[:5] == "less-"}
    kept = {past.id: past for past in replays if ledger.CATEGORY_NUMBERS.get(past.category) == category}

    def row(game_id: str, totals: Data) -> Result:
        at, tile = reaches.get(game_id, (0, 0))
        finished, score, moves, milliseconds = (abs(int(totals.get(name, 0))) for name in Totals._fields[1:])
        undos, hinted = max(0, totals.get("revision", 0) - moves) // 2, False
        if (past := kept.get(game_id)) and past.score == score:
            _setup, _moves, undos, hinted = header_of(past.code)
            tile = max(tile, past.tile)
        at = timestamp(recent[game_id]["at"]) if game_id in recent else at
        seconds = round(milliseconds / 1000)
        return Result(
            ledger.row_id(game_id),
            at,
            score,
            tile.bit_length(),
            moves,
            seconds,
            undos,
            hinted,
            category,
            finished,
        )

    # A game that only the ladder remembers gets a row with nothing but its tile.
    in_tallies = {game_id: recent.get(game_id, {}) for game_id in {*reaches, *recent} - shared.keys()}
    listed = [row(*each) for each in (in_tallies | taken_back).items()]
    devices = {
        name: [tally[field] for field in ("revision", *Totals._fields)]
        for name, tally in tallies.items()
        if name[:5] not in ("game-", "less-")
    }
    balance = {"tallies": devices, "listed": reduce(ledger.union, map(ledger.pack, listed), "")}
    return [*listed, *(row(*each) for each in shared.items())], BALANCES.parse(balance)


# The daily board


def _make_days(old: _OldEntries, saves: Saves, games: list[_Game], replays: list[PastGame]) -> dict[str, int]:
    """Returns each attempt's number, by the end of its game's id."""
    attempts = _by_day(old, "attempts", _parse_attempts)
    stars = _by_day(
        old, "stars", lambda data: {day: min(whole(count), 3) for day, count in data["days"].items()}
    )
    months: dict[str, dict[int, Day]] = {}
    for day, (is_crowned, score) in _by_day(old, "days", _parse_days).items():
        numbers, best = attempts.get(day, ({}, BestAttempt()))
        found = Day(is_crowned, stars.get(day, 0), BestAttempt(score), tuple(sorted(numbers or [UNCOUNTED])))
        months.setdefault(day.isoformat()[:7], {})[day.day] = found.merged(Day(best=best))
    # The first saves of version 1 had no stars or boards, so take what their games and replays prove.
    for day, game_id, tile, position, undos in _daily_games(games, replays):
        month = months.setdefault(day.isoformat()[:7], {})
        number = attempts.get(day, ({}, None))[0].get(game_id[-6:], 0)
        best = BestAttempt(position.score, position.moves, format_position(position.cells), number, not undos)
        month[day.day] = month.get(day.day, Day()).merged(Day(stars=stars_for(tile), best=best))
    for name, month in months.items():
        saves.add(MONTHS, month, name)
    return {name: number for numbers, _best in attempts.values() for name, number in numbers.items()}


def _by_day(old: _OldEntries, family: str, parse: Callable[[Data], dict[str, T]]) -> dict[date, T]:
    days = {}
    for key, month in old.read(rf"{family}\.{MONTH_NAMES}", parse).items():
        for number, value in month.items():
            with suppress(ValueError):  # The month has no such day.
                days[date.fromisoformat(f"{key[-7:]}-{number:0>2}")] = value
    return days


def _parse_days(data: Data) -> dict[str, tuple[bool, int]]:
    crowns = {str(whole(number)) for number in data["crowns"]}
    return {day: (day in crowns, whole(data["bests"].get(day, 0))) for day in {*data["bests"], *crowns}}


def _parse_attempts(data: Data) -> dict[str, tuple[dict[str, int], BestAttempt]]:
    days = {}
    for day, (numbers, score, board, number) in data["days"].items():
        require(re.fullmatch(r"([0-9a-z]{16})?", board))
        counted = {word(name): whole(each) for name, each in numbers.items()}
        days[day] = counted, BestAttempt(whole(score), 0, board, whole(number))
    return days


def _daily_games(
    games: list[_Game], replays: list[PastGame]
) -> Iterator[tuple[date, str, int, Position, int]]:
    for game in games:
        if (day := day_of(game.history.setup)) and game.history.position.moves:
            yield day, game.id, game.attempt["biggest"], game.history.position, game.attempt["undos_used"]
    for past in replays:
        with suppress(Twenty48Error):
            if day := past.day:
                setup, moves, undos, _hinted = decode(past.code)
                yield day, past.id, past.tile, replay(setup, moves), undos


# Entries that keep their keys


def _upgrade_bests(old: _OldEntries, replays: list[PastGame]) -> None:
    for category in ledger.CATEGORY_NUMBERS:
        key, ladder_key = f"bests.{category}", f"ladder.{category}"
        tile = old.read(key, lambda data: whole(data["tile"])).get(key, 0)
        dated = old.read(ladder_key, lambda data: dict(data["first_made"])).get(ladder_key)
        if dated is not None or (tile and old.entries.text(ladder_key) is None):
            undated = {str(each): UNDATED for each in tiles_between(LOWEST_RUNG, tile)}
            old.replace(ladder_key, {"first_made": undated | (dated or {}), "fastest": {}})
        if key in old.data:
            own = (past for past in replays if past.category == category)
            unaided = [past.score for past in own if header_of(past.code)[2:] == (0, False)]
            old.replace(key, old.data[key] | {"without_undo": max(unaided, default=0)})


def _upgrade_games(old: _OldEntries, games: dict[str, _Game], numbers: dict[str, int]) -> None:
    reviewed = old.read("reviewed", lambda data: set(data["games"])).get("reviewed", set())
    for key, (game_id, history, attempt) in games.items():
        added = {
            "reviewed": game_id in reviewed,
            "highest": history.position.score,
            "elapsed": attempt["milliseconds"],
            "is_timed": not history.position.moves,
            "number": numbers.get(game_id[-6:], 0),
        }
        kept = {name: value for name, value in attempt.items() if name != "origin"}
        old.replace(key, old.data[key] | {"attempt": kept | added})


# The sandbox


def _make_sandboxes(old: _OldEntries) -> None:
    """Version 1 kept a trail of moves and edits, and another from a backup. Each edit starts a sandbox."""
    steps = old.read(r"sandbox\.steps\.\w+", lambda data: word(data["steps"]))
    chunks = old.read(r"moves\.[0-9a-f]{16}\.[0-9]+", lambda data: word(data["moves"]))
    found = [
        *old.read("game.practice.last", partial(_parse_practice_game, chunks)).values(),
        *old.read("sandbox.waiting", partial(_parse_trail, steps)).values(),
        *old.read("sandbox.own", partial(_parse_trail, steps)).values(),
    ]
    for used, history in enumerate((history for histories in found for history in histories), start=1):
        data = {
            "setup": history.setup.name,
            "first": history.first._asdict(),
            "moves": history.moves,
            "cursor": history.cursor,
            "shown": history.position.cells,
        }
        parts = (f"{history.setup.name} {history.first}", history.moves)
        key = "sandbox." + "".join(f"{crc32(part.encode()):08x}" for part in parts)
        if old.entries.text(key) is None:
            old.entries.write(key, data | {"used": used})
    for pattern in ("game.practice.last|sandbox.waiting|sandbox.own", r"sandbox\.steps\..*"):
        old.delete(pattern)


def _parse_trail(steps: dict[str, str], data: Data) -> list[History]:
    """A step is a move's letter, or `E` and then a cell's number and digit for each cell that it changed.

    The history that holds the trail's cursor comes last.
    """
    letters = "".join(steps[f"sandbox.steps.{name}"] for name in data["chunks"]) + word(data["tail"])
    setup, cursor = parse_setup(word(data["setup"])), whole(data["cursor"])
    position = parse_stored_position(setup, data["first"])
    histories, current = [], None
    for piece in re.finditer(r"((?:E[0-9a-z]+)*)([LURD]*)", letters):
        cells = list(position.cells)
        for cell, digit in re.findall(r"([0-9a-z])([0-9a-z])", piece[1]):
            cells[DIGITS.index(cell)] = tile_of(digit)
        history = History(setup, position._replace(cells=tuple(cells)), piece[2])
        position = history.last
        history.seek(cursor - piece.start(2))
        if current is None and cursor <= piece.end():
            current = history
        elif piece[0]:
            histories.append(history)
    require(current)
    return [*histories, *filter(None, [current])]


def _parse_practice_game(chunks: dict[str, str], data: Data) -> list[History]:
    """It was stored as a game in hand is, and `origin` is the move at which the practice began."""
    game_id, latest, attempt = _parse_game(data)
    with suppress(*MALFORMED):  # If its early moves were lost, its last few positions are all there is.
        sealed = (chunks[f"moves.{game_id}.{number}"] for number in range(data["chunks"]))
        moves = (
            "".join(packing.unpack_moves(packing.from_letters(each) or b"") for each in sealed) + data["tail"]
        )
        origin = max(attempt["origin"], len(moves) - _MOST_SANDBOX_STEPS)
        whole_game = History(latest.setup, replay(latest.setup, moves[:origin]), moves[origin:])
        whole_game.seek(len(moves))
        if whole_game.position == latest.position:
            return [whole_game]
    return [latest]
