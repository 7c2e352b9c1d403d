"""`twenty48 replay`: where a list of moves, a replay link or a replay file ends."""

import json
from argparse import Namespace

from twenty48.rules import game
from twenty48_console.recorded_game import chosen_record


def replay(options: Namespace) -> None:
    record = chosen_record(options)
    cells, score, moves = game.replay(record.setup, record.moves)
    end = {"cells": cells, "score": score, "moves": moves, "over": game.is_over(record.setup, cells)}
    print(json.dumps(end))
