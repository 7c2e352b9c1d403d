"""Your moments: the turning points of the player's own reviews, kept as drills until they are solved."""

from collections.abc import Iterable
from math import isqrt
from typing import NamedTuple

from twenty48.coach.moments import Moment
from twenty48.errors import Twenty48Error
from twenty48.play.profile import Profile
from twenty48.rules.position import Position, Setup, legal_moves, parse_board
from twenty48.rules.position_code import format_position, parse_position
from twenty48.storage.fields import Data, require, timestamp, whole, word
from twenty48.storage.kinds import Kind

MOST_MOMENTS = 30
_COST_UNIT = 1_000_000
"""Entries hold whole numbers, so a cost is stored in millionths."""


class KeptMoment(NamedTuple):
    """A solved one stays in the list, out of sight, so that an older backup cannot bring it back."""

    at: int
    is_solved: bool
    board: str
    code: str
    played: str
    costs: tuple[tuple[str, int], ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.board, self.code

    def moment(self, seed: int = 0) -> Moment:
        costs = {move: cost / _COST_UNIT for move, cost in self.costs}
        position = Position(parse_position(self.code), 0, 0)
        return Moment(Setup(*parse_board(self.board), seed), position, self.played, costs)


Moments = tuple[KeptMoment, ...]
"""The newest first."""


def keep_moment(profile: Profile, moment: Moment, now: int) -> None:
    """A board that is kept already stays as it is, solved or not."""
    kept = profile.read(MOMENTS)
    at = max([now, *(each.at + 1 for each in kept)])
    costs = tuple(sorted((move, round(cost * _COST_UNIT)) for move, cost in moment.costs.items()))
    code = format_position(moment.position.cells)
    new = KeptMoment(timestamp(at), False, moment.setup.board, code, moment.played, costs)
    if all(each.key != new.key for each in kept):
        profile.write(MOMENTS, _latest([*kept, new]))


def unsolved_moments(profile: Profile) -> Moments:
    return tuple(each for each in profile.read(MOMENTS) if not each.is_solved)


def solve_moment(profile: Profile, solved: KeptMoment) -> None:
    profile.write(MOMENTS, _latest([*profile.read(MOMENTS), solved._replace(is_solved=True)]))


def _latest(moments: Iterable[KeptMoment]) -> Moments:
    newest_of_each = {each.key: each for each in sorted(moments)}
    return tuple(sorted(newest_of_each.values(), reverse=True)[:MOST_MOMENTS])


def _parse_one(data: Data) -> KeptMoment:
    costs = tuple(sorted((move, whole(cost)) for move, cost in data["costs"].items()))
    board, code, played = word(data["board"]), word(data["code"]), word(data["played"])
    kept = KeptMoment(timestamp(data["at"]), data["solved"], board, code, played, costs)
    try:
        moment = kept.moment()
    except Twenty48Error as error:
        raise ValueError("no such board") from error
    setup, cells = moment.setup, moment.position.cells
    require(type(kept.is_solved) is bool and isqrt(len(cells)) == setup.size and played in moment.costs)
    require(set(moment.costs) == set(legal_moves(setup, cells)) and min(moment.costs.values()) == 0)
    return kept


def _one_to_data(kept: KeptMoment) -> Data:
    at, is_solved, board, code, played, costs = kept
    return {
        "at": at,
        "solved": is_solved,
        "board": board,
        "code": code,
        "played": played,
        "costs": dict(costs),
    }


MOMENTS: Kind[Moments] = Kind(
    "learn.moments",
    (),
    lambda data: _latest(map(_parse_one, data["moments"])),
    lambda moments: {"moments": list(map(_one_to_data, moments))},
    lambda ours, theirs: _latest([*ours, *theirs]),
)
