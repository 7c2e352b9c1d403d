"""Counts moves that a front end took before the whole engine was up."""

from itertools import chain, count

from twenty48.play.events import Command, Moved
from twenty48.play.play import Play
from twenty48.play.session import Session
from twenty48.play.slots import Slot, seeded_slot
from twenty48.rules.position import Position, Setup, walk


def adopt_moves(
    session: Session, slot: Slot, setup: Setup, origin: Position, moves: str, milliseconds: int
) -> None:
    """Plays those of `moves`, made from `origin`, that the slot's game has yet to make.

    So a second call adds no move, and a saved game that has gone another way stays as it is.
    """
    positions = [origin, *walk(setup, origin, moves)]
    saved = session.profile.games.load(slot)
    if saved and saved.setup != setup and moves and not origin.moves:
        # Another window has dealt this board anew, so ours goes on as a linked game.
        slot = seeded_slot(setup)
    elif not saved and not slot.setup:
        # Opening an empty slot deals a game, whose seed is the first number drawn.
        draws = chain([setup.seed], (session.host.random() for _ in count()))
        Play(session.host._replace(random=draws.__next__), session.profile, slot)
    play = session.open(slot)
    if play.game.setup == setup and play.game.position in positions:
        play.add_time(max(0, milliseconds))
        for move in moves[positions.index(play.game.position) :]:
            if not any(isinstance(event, Moved) for event in play.handle(Command(move))):
                break
        play.pause()
