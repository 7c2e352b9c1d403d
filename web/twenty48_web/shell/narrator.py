"""Tells a game's events in speech, sound, vibration and toasts."""

from twenty48.i18n.text import _
from twenty48.play import events
from twenty48.play.events import Event
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.wording import cheers
from twenty48.rules.position import Motion
from twenty48_web.browser.feedback import Feedback
from twenty48_web.components.board import speech
from twenty48_web.components.phrases import undos_left_words
from twenty48_web.shell.persistence import Persistence
from twenty48_web.shell.screen import Shell

_FANFARE = (12, 16, 19, 24)
_LAMENT = (7, 3, 0)
_BUZZ_MILLISECONDS = 10


class Narrator:
    def __init__(self, shell: Shell, profile: Profile, feedback: Feedback, persistence: Persistence) -> None:
        self._shell = shell
        self._speak = shell.toasts.speak
        self._profile = profile
        self._feedback = feedback
        self._persistence = persistence

    def tell(self, happened: list[Event], game: Game) -> None:
        for event in happened:
            self._voice(event, game)
        headlines = cheers(happened)
        for headline in headlines:
            self._shell.toasts.tell(*headline)
        if headlines or any(isinstance(event, events.Ending) for event in happened):
            self._shell.tasks.spawn(self._persistence.warn())

    def _voice(self, event: Event, game: Game) -> None:
        match event:
            case events.Moved(motion):
                self._speak(speech.move_aloud(motion))
                self.signal_move(motion)
            case events.Blocked() if not game.is_over:
                self._speak(_("That move changes nothing."))
            case events.Undone(undos_left):
                self._speak(f"{undos_left_words(undos_left)}. {speech.rows_aloud(game.position.cells)}")
            case events.Replaced(is_new=True):
                self._speak(f"{_('New game')}. {speech.rows_aloud(game.position.cells)}")
            case events.GoalReached() | events.BiggerTile(is_past_goal=True):
                self._signal(_FANFARE)
            case events.Ending() if not game.last_move_made_goal:
                self._signal(_LAMENT)

    def signal_move(self, motion: Motion) -> None:
        self._signal((2 * motion.points.bit_length(),), buzzes=motion.points > 0)

    def read_board(self, game: Game) -> None:
        cells, score, _moves = game.position
        self._speak(f"{speech.rows_aloud(cells)} {speech.score_aloud(score)}")

    def read_row(self, game: Game, row: int) -> None:
        if row <= game.setup.size:
            self._speak(speech.row_aloud(game.position.cells, row))

    def _signal(self, semitones: tuple[int, ...], *, buzzes: bool = False) -> None:
        settings = self._profile.settings
        if settings.sound:
            self._feedback.play(*semitones)
        if buzzes and settings.vibration:
            self._feedback.vibrate(_BUZZ_MILLISECONDS)
