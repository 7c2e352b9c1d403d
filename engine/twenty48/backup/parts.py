"""The one table of a profile's parts. What has a row here is exported, checked on import and merged.

Only an export or an import loads this module, so a row costs a start nothing.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from twenty48.backup.games import merge_games, merge_results
from twenty48.learn.course import COURSE
from twenty48.learn.moments import MOMENTS
from twenty48.learn.progress import REPORTS
from twenty48.play.daily_boards import ATTEMPTS, STARS
from twenty48.play.profile import BESTS, Profile
from twenty48.play.reviewed import REVIEWED
from twenty48.play.slots import CATEGORIES
from twenty48.records.ladder import LADDERS
from twenty48.sandbox.sandbox import SANDBOXES, merge_sandboxes, saved_boards
from twenty48.storage.kinds import Kind

T = TypeVar("T")


class Merging(NamedTuple):
    ours: Profile
    theirs: Profile
    clock: Callable[[], float]
    replace_games: bool


class Part(NamedTuple):
    keys: tuple[str, ...]
    """How the keys of its entries begin."""
    read: Callable[[Profile], object]
    """Reads all of its entries."""
    merge: Callable[[Merging], None]


def part_for(kind: Kind[T]) -> Part:
    def merge(merging: Merging) -> None:
        for name, theirs in merging.theirs.read_all(kind).items():
            merging.ours.write(kind, kind.merge(merging.ours.read(kind, name), theirs), name)

    return Part((kind.key,), lambda profile: profile.read_all(kind), merge)


PARTS = (
    Part(("settings",), lambda profile: profile.settings, lambda both: both.ours.adopt_settings(both.theirs)),
    Part(
        ("crowns", "days."),
        lambda profile: profile.days.check(),
        lambda both: both.ours.days.merge(both.theirs.days),
    ),
    part_for(STARS),
    part_for(ATTEMPTS),
    # A best tile that its ladder lacks counts as undated, so the ladders go first.
    part_for(LADDERS),
    part_for(BESTS),
    part_for(REVIEWED),
    Part(
        ("results.",),
        lambda profile: list(map(profile.ledger, CATEGORIES)),
        lambda both: merge_results(both.ours, both.theirs),
    ),
    Part(
        ("game.", "moves."),
        lambda profile: list(map(profile.games.recording, profile.games.all())),
        lambda both: merge_games(both.ours, both.theirs, both.clock, replace=both.replace_games),
    ),
    part_for(COURSE),
    part_for(MOMENTS),
    part_for(REPORTS),
    Part((SANDBOXES.key,), saved_boards, lambda both: merge_sandboxes(both.ours, both.theirs)),
    Part(
        ("history.",),
        lambda profile: profile.history.all(),
        lambda both: both.ours.history.merge(both.theirs.history),
    ),
)
"""In the order of an import's writes. Records come before the games that earned them."""


def read_every_part(profile: Profile) -> None:
    """Any damage shows now, and `Entries.dump` then gives the whole profile."""
    for part in PARTS:
        part.read(profile)
