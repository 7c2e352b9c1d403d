"""Takes over the games that were begun in the opening, on this visit or on one that ended too soon."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from twenty48.play.opening import adopt_moves
from twenty48.play.session import Session
from twenty48.rules.position import Position, parse_setup
from twenty48.sharing.links import ToGame, parse_link


def take_over(session: Session, notes: Mapping[str, Any]) -> None:
    """`notes` has, for each link, what opening/game.py wrote. One that is damaged is passed over."""
    for fragment, note in notes.items():
        with suppress(ValueError, LookupError, TypeError, OverflowError):
            link, (cells, score, moves) = parse_link(f"{fragment}&beat={note['beat']}"), note["from"]
            if isinstance(link, ToGame):
                setup, origin = parse_setup(str(note["setup"])), Position(tuple(cells), score, moves)
                adopt_moves(session, link.slot, setup, origin, note["moves"], int(note["milliseconds"]))
                if link.beat:
                    session.set_score_to_beat(link.slot, link.beat)
