"""One player's profile on one front end. Opening a slot gives the game in play."""

from twenty48.daily.calendar import check_open
from twenty48.play import fair_play
from twenty48.play.events import HintWanted
from twenty48.play.host import Host
from twenty48.play.play import Play
from twenty48.play.profile import Profile
from twenty48.play.slots import Slot, seeded_slot
from twenty48.rules.position import Setup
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
        games = [game for game in self.profile.games.all() if game.setup == setup and game.slot.has_records]
        for game in games:
            if game.is_over:
                self.profile.games.save(game.with_attempt(reviewed=True))
            elif game.is_begun:
                self.open(game.slot).take_hint(HintWanted(game))
