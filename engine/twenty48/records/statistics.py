"""Bests and totals, shaped so that counting a game twice or merging twice changes nothing.

Each device adds its games to a tally of its own. A game that was in hand when a backup was made is *shared*:
it may end on several devices, so it gets a tally to itself, in which the copy that went furthest counts.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

RECENT_RESULTS = 30
_SHARED = "game-"
_TAKEN_BACK = "less-"


def actions(moves: int, undos: int) -> int:
    """How often a player has moved or undone. It only ever grows, so it orders the states of one game."""
    return moves + 2 * undos


class Bests(NamedTuple):
    score: int = 0
    tile: int = 0

    def raised_to(self, other: "Bests") -> "Bests":
        return Bests(max(self.score, other.score), max(self.tile, other.tile))


class Result(NamedTuple):
    """How a game stood when it ended or was given up."""

    id: str = ""
    at: int = 0
    """Orders results. It is the time, unless the clock stood still or went back."""
    score: int = 0
    moves: int = 0
    milliseconds: int = 0
    finished: bool = False


class Tally(NamedTuple):
    """Running totals. Of two copies the higher revision wins."""

    revision: int = 0
    """How often a device has changed its tally, or a shared game's `actions`: 0 until that has a result."""
    games: int = 0
    finished: int = 0
    score: int = 0
    moves: int = 0
    milliseconds: int = 0

    def negated(self) -> "Tally":
        return Tally(self.revision, *(-amount for amount in self[1:]))


class Ledger(NamedTuple):
    """The results of one category: tallies by device or shared game, and the latest results one by one."""

    own: str
    tallies: Mapping[str, Tally]
    recent: tuple[Result, ...]

    @property
    def total(self) -> Tally:
        """Release 7e72a65 could take a result away twice, so the recent results are the floor."""
        total = Tally(*map(max, _sum(self.tallies.values()), _sum(map(_tally_of, self.recent))))
        return total._replace(finished=min(total.finished, total.games))

    def result_of(self, game_id: str) -> Result | None:
        if tally := self._shared_result(game_id):
            return _as_in(tally, Result(game_id))
        return next((result for result in self.recent if result.id == game_id), None)

    def is_shared(self, game_id: str) -> bool:
        return _SHARED + game_id in self.tallies

    def has_later_result(self, game_id: str, moves: int, undos: int) -> bool:
        """Whether a game that stands at so many moves and undos is an old copy."""
        if tally := self._shared_result(game_id):
            return tally.revision > actions(moves, undos)
        return (self.result_of(game_id) or Result()).moves > moves + undos

    def was_given_up(self, game_id: str, moves: int, undos: int) -> bool:
        """Whether an unfinished game is counted just as it stands."""
        if tally := self._shared_result(game_id):
            return tally.revision == actions(moves, undos)
        result = self.result_of(game_id)
        return result is not None and result.moves == moves and not result.finished

    def sharing(self, game_ids: Iterable[str]) -> "Ledger":
        return self._replace(tallies={_SHARED + game_id: Tally() for game_id in game_ids} | {**self.tallies})

    def settled(self, result: Result, in_hand: Collection[str], undos: int = 0) -> "Ledger":
        """With `result` counted in place of any earlier one of its game. One of no moves is not counted."""
        earlier = self.result_of(result.id) or Result()
        result = result._replace(finished=result.finished or earlier.finished)
        if self.is_shared(result.id):
            tally = _tally_of(result, actions(result.moves, undos))
            tallies = _joined(self._tallies_apart({result.id}), {_SHARED + result.id: tally})
        elif _tally_of(result) != _tally_of(earlier):
            change = (_tally_of(result, revision=1), _tally_of(earlier).negated())
            tallies = {**self.tallies, self.own: _sum([self.tallies.get(self.own, Tally()), *change])}
        else:
            return self
        if tallies == self.tallies:
            return self
        result = result._replace(at=max([result.at, *(each.at + 1 for each in self.recent)]))
        return Ledger(self.own, tallies, (*self.recent, result))._tidied(in_hand)

    def merged(self, other: "Ledger", in_hand: Collection[str]) -> "Ledger":
        recent = (*self.recent, *other.recent)
        apart = {each.id for each in recent if self._shared_result(each.id) or other._shared_result(each.id)}
        tallies = _joined(self._tallies_apart(apart), other._tallies_apart(apart))
        return Ledger(self.own, tallies, recent)._tidied(in_hand)

    def _shared_result(self, game_id: str) -> Tally | None:
        tally = self.tallies.get(_SHARED + game_id)
        return tally if tally and tally.revision else None

    def _tallies_apart(self, game_ids: Collection[str]) -> dict[str, Tally]:
        """Takes games out of a device's tally. Only the device may change that, so another cancels them."""
        tallies = dict(self.tallies)
        for result in self.recent:
            if result.id in game_ids and not self._shared_result(result.id):
                tallies[_SHARED + result.id] = tally = _tally_of(result, revision=result.moves)
                tallies[_TAKEN_BACK + result.id] = tally.negated()
        return tallies

    def _tidied(self, in_hand: Collection[str]) -> "Ledger":
        """Keeps the newest results, and what is known of games in hand, which may yet be settled again."""
        newest_of_each = {result.id: result for result in sorted(self.recent)}
        results = (_as_in(self._shared_result(each.id), each) for each in newest_of_each.values())
        ordered = sorted((each for each in results if each.moves), key=lambda each: (each.at, each.id))
        older, newest = ordered[:-RECENT_RESULTS], ordered[-RECENT_RESULTS:]
        tallies = {
            name: tally
            for name, tally in self.tallies.items()
            if tally != Tally() or name.removeprefix(_SHARED) in in_hand
        }
        return Ledger(self.own, tallies, (*(each for each in older if each.id in in_hand), *newest))


def _tally_of(result: Result, revision: int = 0) -> Tally:
    if not result.moves:
        return Tally(revision)
    return Tally(revision, 1, int(result.finished), result.score, result.moves, result.milliseconds)


def _as_in(tally: Tally | None, result: Result) -> Result:
    if tally is None:
        return result
    score, moves, milliseconds = (max(0, amount) for amount in (tally.score, tally.moves, tally.milliseconds))
    return Result(result.id, result.at, score, moves, milliseconds, bool(tally.finished))


def _sum(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(Tally(), *tallies, strict=True)))


def _joined(ours: Mapping[str, Tally], theirs: Mapping[str, Tally]) -> dict[str, Tally]:
    joined = dict(ours)
    for name, tally in theirs.items():
        copies = (tally, ours.get(name, tally))
        joined[name] = max(copies)
        if name.startswith(_SHARED):
            # Achievements never go back, so a game that was finished anywhere stays finished.
            furthest = max(copy._replace(finished=0) for copy in copies)
            joined[name] = furthest._replace(finished=max(copy.finished for copy in copies))
    return joined
