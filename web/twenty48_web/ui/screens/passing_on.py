"""Passing a game on: to a friend, or to the coach for a review."""

from datetime import date

from twenty48.errors import Twenty48Error
from twenty48.games.game import Game
from twenty48.i18n.text import _
from twenty48.play.links import ToReplay, ToReview
from twenty48.play.session import Session
from twenty48.rules.recording import Recording
from twenty48_web.ui.shell.address import Address
from twenty48_web.ui.shell.held_games import HeldGames
from twenty48_web.ui.shell.sharing import Sharing


class PassingOn:
    def __init__(self, address: Address, session: Session, sharing: Sharing, held: HeldGames) -> None:
        self._address = address
        self._session = session
        self._sharing = sharing
        self._held = held

    def recording_of(self, game: Game) -> Recording:
        return found(self._session.profile.games.recording(game))

    def share_day(self, shown: Game | date) -> None:
        """Shares a daily game as it stands, or a day's best."""
        # A start has no need of these.
        from twenty48.play.daily_results import best_result, result_of_game
        from twenty48.wording.daily import share_text

        profile, today = self._session.profile, self._session.host.today
        result = (
            best_result(profile, shown, today)
            if isinstance(shown, date)
            else result_of_game(profile, shown, today)
        )
        self._sharing.share(share_text(result), result.link)

    def share_own_game(self, game: Game) -> None:
        score = game.position.score
        words = _("I scored {score} in Twenty48. Watch my game, then try to beat it!", score=score)
        self._sharing.share_replay(words, self.recording_of(game), score)

    def share_replay(self, recording: Recording, score: int) -> None:
        """A replay may be anyone's, so its words claim nothing."""
        self._sharing.share_replay(_("Watch this game of Twenty48, then try to beat it!"), recording, score)

    def replay(self, recording: Recording) -> None:
        self._address.go(ToReplay(self._held.for_a_link(recording)))

    def review(self, recording: Recording) -> None:
        self._session.check_coach_allowed(recording.setup)
        self._address.go(ToReview(self._held.for_a_link(recording)))


def found(recording: Recording | None) -> Recording:
    if recording is None:
        raise Twenty48Error("Some moves of this game were lost, so it has no replay.")
    return recording
