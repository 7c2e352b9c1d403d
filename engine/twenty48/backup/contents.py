"""What a backup holds, as the player is shown it before an import."""

from typing import NamedTuple

from twenty48.backup.games import clashes
from twenty48.games.slots import Slot
from twenty48.play import overview
from twenty48.saves.profile import Profile


class Contents(NamedTuple):
    overall: overview.OverallStatistics
    games_in_hand: int
    clashes: list[Slot]
    """Slots where the backup's game would replace a different one."""


def contents_of(backup: Profile, profile: Profile) -> Contents:
    games = [game for game in backup.games.all() if game.is_begun]
    clashing = [game.slot for game in games if clashes(profile.games.load(game.slot), game)]
    under_way = sum(game.is_under_way for game in games)
    return Contents(overview.overall_statistics(backup), under_way, clashing)
