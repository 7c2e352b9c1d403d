"""Passing a game on: to a friend, or to the coach for a review."""

from twenty48.errors import Twenty48Error
from twenty48.games.game import Game
from twenty48.i18n.text import _
from twenty48.play.links import ToGame, ToReview
from twenty48.play.session import Session
from twenty48.rules.record import Record
from twenty48_web.ui.shell.address import Address
from twenty48_web.ui.shell.held_games import HeldGames
from twenty48_web.ui.shell.sharing import Sharing


class PassingOn:
    def __init__(self, address: Address, session: Session, sharing: Sharing, held: HeldGames) -> None:
        self._address = address
        self._session = session
        self._sharing = sharing
        self._held = held

    def record_of(self, game: Game) -> Record:
        return found(self._session.profile.games.record(game))

    def share_daily(self, game: Game) -> None:
        score, day = game.position.score, game.slot.day
        words = _("I scored {score} on the Twenty48 daily board of {date}.", score=score, date=day)
        self._sharing.share(words, ToGame(game.slot))

    def share_own_game(self, game: Game) -> None:
        score = game.position.score
        words = _("I scored {score} in Twenty48. Watch my game, then try to beat it!", score=score)
        self._sharing.share_replay(words, self.record_of(game), score)

    def share_replay(self, record: Record, score: int) -> None:
        """A replay may be anyone's, so its words claim nothing."""
        self._sharing.share_replay(_("Watch this game of Twenty48, then try to beat it!"), record, score)

    def review(self, record: Record) -> None:
        self._session.check_coach_allowed(record.setup)
        self._address.go(ToReview(self._held.for_a_link(record)))


def found(record: Record | None) -> Record:
    if record is None:
        raise Twenty48Error("Some moves of this game were lost, so it has no replay.")
    return record
