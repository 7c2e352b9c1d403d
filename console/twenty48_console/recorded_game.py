"""The game that a command is given: a setup with its moves, a replay link or a replay file."""

import os
from argparse import Namespace

from twenty48.pasted import document_text
from twenty48.play.replay_files import MOST_REPLAY_FILE_BYTES, read_replay_file, read_replay_link
from twenty48.rules import game
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.record import Record
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.files import read_input
from twenty48_console.setups import chosen_slot, names_a_setup

MOST_INPUT_BYTES = 8_000_000
_DEFAULT_SEED = 0


def chosen_record(options: Namespace) -> Record:
    """Whether its moves are legal shows when they are replayed."""
    slot = chosen_slot(options)
    setup = slot.setup or game.Setup(*game.parse_board(slot.name), _DEFAULT_SEED)
    given = options.game
    if given == STANDARD_STREAM:
        data = read_input(given, MOST_INPUT_BYTES)
        text = document_text(data, MOST_INPUT_BYTES) if data.strip() else ""
        if not _is_link(text):
            return Record(setup, text)
        record = read_replay_file(data)
    elif _is_link(given):
        record = read_replay_link(given)
    elif _is_file(given) and not names_a_setup(options):
        record = read_replay_file(read_input(given, MOST_REPLAY_FILE_BYTES))
    else:
        return Record(setup, "".join(given.split()))
    if names_a_setup(options):
        raise UsageError("A replay has its own setup: it goes without --rules, --size, --seed and --daily.")
    return record


def _is_link(text: str) -> bool:
    return any(mark in text for mark in ("#", "://", "replay=")) and not os.path.exists(text)


def _is_file(text: str) -> bool:
    """A name with a dot or a slash is taken for a file, so that a missing one is reported as missing."""
    is_moves = set(text) <= set(DIRECTIONS)
    return not is_moves and (os.path.exists(text) or any(mark in text for mark in "./\\"))
