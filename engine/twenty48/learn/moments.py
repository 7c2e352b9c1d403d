"""Your moments: the turning points of the player's own games, kept as puzzles until they are solved."""

from collections.abc import Iterable
from typing import NamedTuple

from twenty48.coach.moments import Moment
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _
from twenty48.play.profile import Profile
from twenty48.rules.position import Position, Setup, legal_moves, parse_board
from twenty48.rules.position_code import format_position, parse_position
from twenty48.storage.fields import Data, require, timestamp, whole, word
from twenty48.storage.kinds import Kind

MOST_MOMENTS = 30
_COST_UNIT = 1_000_000
"""Entries hold whole numbers, so a cost is stored in millionths."""


class KeptMoment(NamedTuple):
    at: int
    solved: bool
    """A solved moment stays in the list, out of sight, so that a backup cannot bring it back."""
    board: str
    code: str
    played: str
    costs: tuple[tuple[str, int], ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.board, self.code

    def moment(self) -> Moment:
        costs = {move: cost / _COST_UNIT for move, cost in self.costs}
        position = Position(parse_position(self.code), 0, 0)
        return Moment(Setup(*parse_board(self.board), seed=0), position, self.played, costs)


Moments = tuple[KeptMoment, ...]
"""The newest first."""


def keep_moment(profile: Profile, moment: Moment) -> None:
    """A board that is kept already stays as it is, solved or not."""
    costs = tuple(sorted((move, round(cost * _COST_UNIT)) for move, cost in moment.costs.items()))
    key = moment.setup.board, format_position(moment.position.cells)
    if all(each.key != key for each in profile.read(MOMENTS)):
        _add(profile, KeptMoment(profile.stamp(), False, *key, moment.played, costs))


def unsolved_moments(profile: Profile) -> Moments:
    return tuple(each for each in profile.read(MOMENTS) if not each.solved)


def solve_moment(profile: Profile, moment: KeptMoment) -> None:
    _add(profile, moment._replace(solved=True))


def moments_title() -> str:
    # Translators: the moves at which the player's own games went wrong, kept as puzzles.
    return _("Your moments")


def unsolved_line(count: int) -> str:
    # Translators: how many puzzles are still to be solved.
    return _("To solve: {count}", count=count)


def _add(profile: Profile, *moments: KeptMoment) -> None:
    profile.add(MOMENTS, moments)


def _latest(moments: Iterable[KeptMoment]) -> Moments:
    """The newest copy of each board, which is solved if any copy is."""
    in_order = sorted(moments)
    solved = {each.key for each in in_order if each.solved}
    newest_of_each = {each.key: each._replace(solved=each.key in solved) for each in in_order}
    return tuple(sorted(newest_of_each.values(), reverse=True)[:MOST_MOMENTS])


def _parse(data: Data) -> KeptMoment:
    costs = tuple(sorted((move, whole(cost)) for move, cost in data["costs"].items()))
    board, code, played = word(data["board"]), word(data["code"]), word(data["played"])
    kept = KeptMoment(timestamp(data["at"]), data["solved"], board, code, played, costs)
    try:
        moment = kept.moment()
    except Twenty48Error as error:
        raise ValueError("no such board") from error
    setup, cells = moment.setup, moment.position.cells
    require(type(kept.solved) is bool and len(cells) == setup.size**2 and played in moment.costs)
    require(set(moment.costs) == set(legal_moves(setup, cells)) and min(moment.costs.values()) == 0)
    return kept


MOMENTS: Kind[Moments] = Kind(
    "learn.moments",
    (),
    lambda data: _latest(map(_parse, data["moments"])),
    lambda moments: {"moments": [each._asdict() | {"costs": dict(each.costs)} for each in moments]},
    lambda ours, theirs: _latest([*ours, *theirs]),
)
