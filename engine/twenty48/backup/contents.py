"""What a backup holds, as the player is shown it before an import."""

from typing import NamedTuple

from twenty48.play import overview
from twenty48.play.profile import Profile


class Contents(NamedTuple):
    overall: overview.OverallStatistics
    games_in_hand: int


def contents_of(backup: Profile) -> Contents:
    under_way = sum(game.is_under_way for game in backup.games.all())
    return Contents(overview.overall_statistics(backup), under_way)
