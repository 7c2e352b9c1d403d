"""`twenty48 link`: the address of a game's replay."""

from argparse import Namespace

from twenty48.rules.position import replay
from twenty48.rules.recording import MOST_LINK_MOVES
from twenty48.sharing.links import ToReplay, fits_a_link, whole_link
from twenty48_console.addresses import site_address
from twenty48_console.arguments import UsageError
from twenty48_console.recorded_game import chosen_recording


def link(options: Namespace) -> None:
    site, recording = site_address(options.site_url), chosen_recording(options)
    if not fits_a_link(recording):
        raise UsageError(f"A link holds {MOST_LINK_MOVES:,} moves at most, not {len(recording.moves):,}.")
    replay(
        recording.setup, recording.moves
    )  # This refuses a bad move now, rather than in a friend's browser.
    print(whole_link(site, ToReplay(recording)))
