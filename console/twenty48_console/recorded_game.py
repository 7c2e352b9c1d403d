"""The game that a command is given: a setup with moves, a replay link, or a file of either."""

import os
from argparse import Namespace

from twenty48.pasted import as_text, cleaned, move_list, unescaped
from twenty48.rules import position
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.recording import Recording
from twenty48.sharing.replay_files import read_replay_file, read_replay_link
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.files import read_input
from twenty48_console.setups import chosen_slot, names_a_setup

MOST_INPUT_BYTES = 8_000_000
_DEFAULT_SEED = 0


def chosen_recording(options: Namespace) -> Recording:
    """Whether its moves are legal shows when they are replayed."""
    slot = chosen_slot(options)
    setup = slot.setup or position.Setup(*position.parse_board(slot.name), _DEFAULT_SEED)
    if _is_link(options.game) and not os.path.exists(options.game):
        recording = read_replay_link(options.game)
    elif options.game != STANDARD_STREAM and not _is_file(options.game):
        return Recording(setup, move_list(options.game))
    else:
        data = read_input(options.game, MOST_INPUT_BYTES)
        text = cleaned(as_text(data))
        expects_moves = options.game == STANDARD_STREAM or (text and names_a_setup(options))
        if not _is_link(text) and (expects_moves or _is_moves(move_list(text))):
            return Recording(setup, move_list(text))
        recording = read_replay_file(data)
    if names_a_setup(options):
        raise UsageError("A replay has its own setup: it goes without --rules, --size, --seed and --daily.")
    return recording


def _is_link(text: str) -> bool:
    return any(mark in unescaped(text).lower() for mark in ("#", "://", "replay="))


def _is_file(text: str) -> bool:
    """A name with a dot or a slash is taken for a file, so that a missing one is reported as missing."""
    return not _is_moves(text) and (os.path.exists(text) or any(mark in text for mark in "./\\"))


def _is_moves(text: str) -> bool:
    return bool(text) and set(text) <= set(DIRECTIONS)
