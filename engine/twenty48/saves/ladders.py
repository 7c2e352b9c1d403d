"""Each board's ladder of tiles."""

from twenty48.progress.ladder import Ladder, Reach
from twenty48.rules.board import is_tile
from twenty48.saves.fields import Data, flat, require, timestamp
from twenty48.saves.kinds import Kind


def _data(ladder: Ladder) -> Data:
    first_made = {str(tile): at for tile, at in ladder.first_made.items()}
    return {"first_made": first_made, "games": [game._asdict() for game in ladder.games]}


def _parse(data: Data) -> Ladder:
    first_made = {int(tile): timestamp(at) for tile, at in data["first_made"].items()}
    require(all(map(is_tile, first_made)))
    return Ladder(first_made, tuple(flat(Reach, game) for game in data["games"]))


LADDERS = Kind("ladder.", Ladder(), _parse, _data, Ladder.merged)
