"""What the options that several commands share come to: a board, a game, and the site for links."""

import os
import time
from argparse import Namespace
from urllib.parse import urlsplit

from twenty48.daily.calendar import day_at, parse_day
from twenty48.errors import excerpt
from twenty48.play.modes import Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules.position import Setup, parse_board, parse_seed
from twenty48.rules.rulesets import CLASSIC
from twenty48_console.arguments import TODAY, UsageError

SERVED_ADDRESS = "http://127.0.0.1:8048/"
"""Where `serve` listens, unless it is told otherwise or the port is taken."""
_DEFAULT_SIZE = 4


def names_a_setup(options: Namespace) -> bool:
    return any(value is not None for value in (options.daily, options.rules, options.size, options.seed))


def chosen_board(options: Namespace) -> str:
    board = f"{options.rules or CLASSIC.name}-{_DEFAULT_SIZE if options.size is None else options.size}"
    parse_board(board)  # This refuses a board that does not exist.
    return board


def chosen_slot(options: Namespace) -> Slot:
    if options.daily is not None:
        if (options.rules, options.size, options.seed) != (None, None, None):
            raise UsageError("--daily is a whole setup: it goes without --rules, --size and --seed.")
        return daily_slot(day_at(time.time()) if options.daily == TODAY else parse_day(options.daily))
    board = chosen_board(options)
    if options.seed is None:
        return board_slot(board)
    return seeded_slot(Setup(*parse_board(board), parse_seed(options.seed)))


def chosen_site(options: Namespace) -> str | None:
    """The address of a hosted game, ready for a fragment, or None if the user has named none."""
    text = (options.site_url or os.environ.get("TWENTY48_SITE_URL", "")).strip()
    if not text:
        return None
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if " " in text or not text.isprintable():
        raise UsageError(f"The site address '{excerpt(text)}' holds a space or a control character.")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise UsageError(f"The site address '{excerpt(text)}' must be an https:// or http:// URL.")
    # The page finds its files only if the address of its folder ends in a slash.
    path = parts.path if parts.path.endswith(("/", ".html")) else parts.path + "/"
    return parts._replace(path=path, fragment="").geturl()
