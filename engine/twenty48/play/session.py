"""One player's profile on one front end. Opening a slot gives the game in play."""

from twenty48.daily.calendar import check_open
from twenty48.play import fair_play, rivals
from twenty48.play.events import HintWanted
from twenty48.play.host import Host
from twenty48.play.play import Play
from twenty48.play.profile import Profile
from twenty48.play.reviewed import REVIEWED
from twenty48.play.slots import Slot, seeded_slot
from twenty48.rules.position import Setup
from twenty48.rules.recording import Recording
from twenty48.storage.entries import Entries
from twenty48.storage.store import MemoryStore


class Session:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.profile = Profile(Entries(host.store, host.report), host.new_id)

    def open(self, slot: Slot) -> Play:
        """Takes up a slot's game in hand, or a new one. Raises for a daily board that has not opened."""
        if slot.day:
            check_open(slot.day, self.host.today)
        keeper = self if slot.mode.kept else Session(self.host._replace(store=MemoryStore()))
        return Play(self.host, keeper.profile, slot)

    def challenge(self, recording: Recording, score: int) -> Slot:
        """Sets a replay's score as the one to beat on its seed. Any game that is there stays."""
        slot = seeded_slot(recording.setup)
        is_own = rivals.is_own_score(self.profile, recording.setup, score)
        if is_own or not rivals.game_in_hand(self.profile, recording):
            self.set_score_to_beat(slot, score)
        return slot

    def set_score_to_beat(self, slot: Slot, score: int) -> None:
        """The player's own score never replaces a friend's, and no game is set against itself."""
        game = self.open(slot).game
        is_over_a_friends = game.attempt.rival and rivals.is_own_score(self.profile, game.setup, score)
        if score != game.position.score and not is_over_a_friends:
            self.profile.games.save(game.with_attempt(rival=score))

    def check_coach_allowed(self, setup: Setup) -> None:
        fair_play.check_coach_allowed(self.profile, setup, self.host.today)

    def note_review(self, setup: Setup) -> None:
        """A review helps a game in hand with the same tiles as a hint does, if that game goes on."""
        games = [game for game in self.profile.games.all() if game.setup == setup and game.slot.has_records]
        for game in games:
            if game.is_over:
                still_in_hand = self.profile.read(REVIEWED) & self.profile.games.ids()
                self.profile.write(REVIEWED, still_in_hand | {game.id})
            elif game.is_begun:
                self.open(game.slot).take_hint(HintWanted(game))
