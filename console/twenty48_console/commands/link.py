"""`twenty48 link`: the address of a game's replay."""

from argparse import Namespace

from twenty48.play.links import fits_a_link
from twenty48.rules.game import replay
from twenty48.rules.record import MOST_LINK_MOVES
from twenty48_console.addresses import replay_address, site_address
from twenty48_console.arguments import UsageError
from twenty48_console.recorded_game import chosen_record


def link(options: Namespace) -> None:
    site, record = site_address(options.site_url), chosen_record(options)
    if not fits_a_link(record):
        raise UsageError(f"A link holds {MOST_LINK_MOVES:,} moves at most, not {len(record.moves):,}.")
    replay(record.setup, record.moves)  # This refuses a bad move now, rather than in a friend's browser.
    print(replay_address(site, record))
