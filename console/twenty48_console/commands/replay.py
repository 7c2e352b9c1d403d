"""`twenty48 replay`: where a list of moves, a replay link or a replay file ends."""

import json
from argparse import Namespace

from twenty48.rules import position
from twenty48_console.recorded_game import chosen_recording


def replay(options: Namespace) -> None:
    recording = chosen_recording(options)
    cells, score, moves = position.replay(recording.setup, recording.moves)
    end = {"cells": cells, "score": score, "moves": moves, "over": position.is_over(recording.setup, cells)}
    print(json.dumps(end))
