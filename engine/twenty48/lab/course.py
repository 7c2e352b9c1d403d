"""The lab's course, and the built-in bots' scores against which a test is shown."""

import json
from collections.abc import Sequence
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from twenty48.i18n.text import N_
from twenty48.lab.games import TEST_SEEDS
from twenty48.lab.saved import SavedBot
from twenty48.rules.position import Position


class Step(NamedTuple):
    name: str
    """Of its program in programs.txt."""
    title: str
    task: str
    hint: str
    snippet: str
    """Code that goes with the hint."""
    mean: int = 0
    tile: int = 0
    """The goal is a test with that mean score, or with a game that makes that tile."""

    def is_met(self, ends: Sequence[Position]) -> bool:
        """A test that is still under way has met the goal if no game to come can change that."""
        has_tile = any(max(end.cells) >= self.tile for end in ends)
        return has_tile and sum(end.score for end in ends) >= self.mean * len(TEST_SEEDS)


STEPS = {
    1: Step(
        "order",
        # Translators: the titles and sentences of a course in writing a bot, a Python program that plays the
        # game. Whatever looks like code, such as "LR" or room(), stays as it is.
        N_("Change the order."),
        N_('Run this bot: it tries Left, then Right. Then change one letter of "LR".'),
        N_("Two directions that meet in a corner keep the big tiles together."),
        '"LD"',
        mean=2000,
    ),
    2: Step(
        "points",
        N_("Take the points."),
        N_("slide() tries a move without playing it. Make worth() return the points that it earns."),
        N_("The bot plays the move that is worth most. So far, every move is worth 0."),
        "return points",
        mean=2800,
    ),
    3: Step(
        "room",
        N_("Keep cells empty."),
        N_("Empty cells keep a game going. Make room() count them."),
        N_("A board is 16 numbers, with 0 for an empty cell."),
        "(2, 0, 0, 4).count(0) == 2",
        mean=5000,
    ),
    4: Step(
        "rating",
        N_("Rate a board."),
        N_("Tiles merge sooner beside tiles of a like size. Make rate() count each gap against the board."),
        N_("The bigger the gap between two neighbours, the lower the rating should be."),
        "rating -= ...",
        mean=8000,
    ),
    5: Step(
        "rollouts",
        N_("Play the future out."),
        N_("This bot tries random moves after each of its own. Find a better TRIES and DEPTH."),
        N_("One try is mostly luck, so average a few. Bigger numbers play better, but take longer."),
        "TRIES = 4",
        mean=9500,
    ),
    6: Step(
        "expectimax",
        # Translators: "expectimax" is the name of a search algorithm.
        N_("Expectimax."),
        N_("In expect(), weigh the best move on each possible board by the chance of that board."),
        N_("Multiply each outcome by its chance, and add them up."),
        "total += chance * ...",
        tile=2048,
    ),
    7: Step(
        "learner",
        N_("Learn from play."),
        N_("Like the coach, this bot learns its rating. In train(), shift each entry a little by the error."),
        N_("A small step keeps what was learnt before. Training takes a while, so watch the output."),
        "table[key] += STEP * ...",
        mean=16_000,
    ),
}


def starting_bot(step: int) -> SavedBot:
    return SavedBot(f"my_{STEPS[step].name}", _program(STEPS[step].name, without="+"), step)


def solution(step: int) -> SavedBot:
    return SavedBot(f"{STEPS[step].name}_solution", _program(STEPS[step].name, without="-"), step)


def new_bot() -> SavedBot:
    return SavedBot("my_bot", solution(2).code)


@cache
def built_in_scores() -> dict[str, list[int]]:
    """On the seeds of a test. The coach would take minutes, so they are played beforehand (docs/lab.md)."""
    return dict(json.loads(_read("built_in_scores.json")))


def _program(name: str, without: str) -> str:
    listing = _read("programs.txt").partition(f"=== {name}\n")[2].partition("\n===")[0]
    return "".join(line[1:] + "\n" for line in listing.splitlines() if not line.startswith(without))


def _read(name: str) -> str:
    return (get_data(__name__, name) or b"").decode()
