"""Known games from tests/data/games.jsonl, whose answers come from a separate implementation of the rules."""

import json
from pathlib import Path
from typing import NamedTuple

from twenty48.rules.position import Setup
from twenty48.rules.recording import Recording
from twenty48.rules.rulesets import RULE_SETS
from twenty48.sharing.links import ToReplay, format_link

DATA = Path(__file__).parent / "data"


class Vector(NamedTuple):
    name: str
    setup: Setup
    moves: str
    start: tuple[int, ...]
    cells: tuple[int, ...]
    score: int
    over: bool
    first_made: dict[int, int]
    """Each tile from 128 up, with the number of the move that first made it."""

    @property
    def recording(self) -> Recording:
        return Recording(self.setup, self.moves)


def _parse(line: str) -> Vector:
    game = json.loads(line)
    return Vector(
        name=game["name"],
        setup=Setup(RULE_SETS[game["rules"]], game["size"], int(game["seed"])),
        moves=game["moves"],
        start=tuple(game["start"]),
        cells=tuple(game["cells"]),
        score=game["score"],
        over=game["over"],
        first_made={int(tile): move for tile, move in game["first_made"].items()},
    )


GAMES = {game.name: game for game in map(_parse, (DATA / "games.jsonl").read_text("utf-8").splitlines())}

DAILY_PAST_4096 = GAMES["daily 2026-12-25, past 4096 to the end"]
GOAL_THEN_LOST = GAMES["3x3, goal made, then lost"]
GOAL_ON_LAST_MOVE = GAMES["3x3, goal made by the move that ends the game"]
LARGEST_SEED_LOST = GAMES["5x5, largest seed, lost"]
CASCADE_WON = GAMES["cascade, won"]
CASCADE_LOST = GAMES["cascade, seed zero, lost"]
MARATHON = GAMES["6x6, 100,000 moves, still going"]


def quick_daily(day: str) -> Vector:
    """A short, finished game on the board of 2026-10-01, -10-26, -10-27, -11-01, -12-21, -22, -25 or -27."""
    return GAMES[f"daily {day}, lost quickly"]


def replay_fragment(recording: Recording) -> str:
    return format_link(ToReplay(recording))
