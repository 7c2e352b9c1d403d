"""After a game's last move: its report for "Your progress", and perhaps a lesson for the end dialog."""

from collections.abc import Callable

from twenty48.learn.lessons import lesson_title
from twenty48.learn.progress import suggest_lesson, write_reports
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48_web.components.game_dialogs import SuggestedLesson
from twenty48_web.shell.screen import Shell
from twenty48_web.shell.tasks import in_slices, yield_to_browser


class Suggestion:
    def __init__(self, shell: Shell, profile: Profile) -> None:
        self._shell = shell
        self._profile = profile
        self._made: dict[str, SuggestedLesson] = {}

    def after(self, game: Game) -> SuggestedLesson | None:
        return self._made.get(game.id)

    def consider(self, game: Game, is_in_sight: Callable[[], bool], show: Callable[[], None]) -> None:
        """A suggestion is made only once, so it waits for an end dialog that is still in sight."""
        if game.slot.has_records:
            self._shell.tasks.spawn(self._consider(game, is_in_sight, show))

    async def _consider(self, game: Game, is_in_sight: Callable[[], bool], show: Callable[[], None]) -> None:
        await yield_to_browser()  # The last move is drawn first.
        await in_slices(write_reports(self._profile))
        if is_in_sight() and (lesson := suggest_lesson(self._profile, game.id)):
            self._made[game.id] = SuggestedLesson(lesson, lesson_title(lesson))
            show()
