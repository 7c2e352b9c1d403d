"""One player's profile on one front end. Opening a slot gives the game in play."""

from itertools import chain, count

from twenty48.daily.calendar import check_open
from twenty48.play import fair_play
from twenty48.play.events import Command, HintWanted, Moved
from twenty48.play.modes import Slot, seeded_slot
from twenty48.play.play import Play
from twenty48.play.profile import Host, Profile
from twenty48.rules.position import Position, Setup, walk
from twenty48.rules.recording import Recording


class Session:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.profile = Profile(host.store, host.clock, host.report)

    def open(self, slot: Slot) -> Play:
        """Takes up a slot's game in hand, or a new one. Raises for a daily board that has not opened."""
        if slot.day:
            check_open(slot.day, self.host.today)
        return Play(self.host, self.profile, slot)

    def challenge(self, recording: Recording, score: int) -> Slot:
        """Sets a replay's score as the one to beat on its seed. Any game that is there stays."""
        slot = seeded_slot(recording.setup)
        own = fair_play.game_in_hand(self.profile, recording)
        if own is None or own.is_over:
            self.set_score_to_beat(slot, score)
        return slot

    def set_score_to_beat(self, slot: Slot, score: int) -> None:
        """Of several, the highest stays."""
        game = self.open(slot).game
        if score > game.attempt.rival:
            self.profile.games.save(game.with_attempt(rival=score))

    def check_coach_allowed(self, setup: Setup) -> None:
        fair_play.check_coach_allowed(self.profile, setup, self.host.today)

    def note_review(self, setup: Setup) -> None:
        """A review helps a game in hand with the same tiles as a hint does, if that game goes on."""
        games = [
            game for game in self.profile.games.all() if game.setup == setup and game.slot.mode.has_records
        ]
        for game in games:
            if game.is_over:
                self.profile.games.save(game.with_attempt(reviewed=True))
            elif game.is_begun:
                self.open(game.slot).take_hint(HintWanted(game))


def adopt_moves(
    session: Session, slot: Slot, setup: Setup, origin: Position, moves: str, milliseconds: int
) -> None:
    """Counts moves that were made from `origin` before the whole engine was up.

    Only those that the slot's game lacks are played. So a second call adds no move, and a saved game
    that has gone another way stays as it is.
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
    play.asks_for_room = False  # These moves are made already, so the question waits for the next one.
    if play.game.setup == setup and play.game.position in positions:
        play.add_time(max(0, milliseconds))
        for move in moves[positions.index(play.game.position) :]:
            if not any(isinstance(event, Moved) for event in play.handle(Command(move))):
                break
        play.pause()
