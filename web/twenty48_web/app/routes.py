"""Which screen a link opens, and what that screen is handed."""

from dataclasses import dataclass, field

from twenty48.errors import Twenty48Error
from twenty48.learn.moments import unsolved_moments
from twenty48.play.session import Session
from twenty48.play.slots import Slot, daily_slot
from twenty48.rules.position import Position
from twenty48.sharing.links import (
    Link,
    Place,
    ToCalendar,
    ToGame,
    ToLesson,
    ToPosition,
    ToReplay,
    ToReview,
    ToStatistics,
)
from twenty48_web.app.adapters import Browser
from twenty48_web.app.keys import letters_that_work
from twenty48_web.app.screen_cache import ScreenCache
from twenty48_web.features.daily.screen import CalendarScreen
from twenty48_web.features.game.ad_break import AdBreak
from twenty48_web.features.game.hints import Hints
from twenty48_web.features.game.lesson_suggestion import Suggestion
from twenty48_web.features.game.screen import GameScreen
from twenty48_web.features.help.screen import HelpScreen
from twenty48_web.features.home.screen import HomeScreen
from twenty48_web.features.learn.lesson import LessonScreen
from twenty48_web.features.learn.screen import LearnScreen
from twenty48_web.features.replay.screen import ReplayScreen
from twenty48_web.features.review.moments import MomentsScreen
from twenty48_web.features.review.screen import ReviewScreen
from twenty48_web.features.review.view import ReviewModel
from twenty48_web.features.sandbox.screen import SandboxScreen
from twenty48_web.features.settings.backups import Backups
from twenty48_web.features.settings.screen import SettingsScreen
from twenty48_web.features.statistics.achievements import AchievementsScreen
from twenty48_web.features.statistics.screen import StatisticsScreen
from twenty48_web.features.watch.screen import WatchScreen
from twenty48_web.shell.adviser import Coaches
from twenty48_web.shell.appearance import Appearance
from twenty48_web.shell.narrator import Narrator
from twenty48_web.shell.persistence import Persistence
from twenty48_web.shell.screen import Bookmark, Screen, Shell
from twenty48_web.shell.sharing import GameSharing, HeldGames, Sharing


@dataclass(frozen=True)
class Routes:
    browser: Browser
    session: Session
    appearance: Appearance
    coaches: Coaches
    held: HeldGames
    screen_cache: ScreenCache
    persistence: Persistence
    in_replay: Bookmark[Position] = field(default_factory=Bookmark)
    in_review: Bookmark[ReviewModel] = field(default_factory=Bookmark)

    def screen_for(self, shell: Shell, link: Link) -> Screen:
        browser, session = self.browser, self.session
        match link:
            case Place.HOME:
                return self.home(shell)
            case Place.TODAY:
                return self._game(shell, daily_slot(session.host.today))
            case ToGame(slot, beat):
                if beat:
                    session.set_score_to_beat(slot, beat)
                return self._game(shell, slot)
            case ToCalendar(month):
                return CalendarScreen(shell, session, self._game_sharing(shell), month)
            case ToStatistics(category):
                return StatisticsScreen(shell, session.profile, self.held, browser.files, category)
            case ToReplay(game):
                recording = self.held.from_a_link(game)
                return ReplayScreen(shell, session, self._game_sharing(shell), self.in_replay, recording)
            case ToReview(game):
                return ReviewScreen(shell, session, self.coaches, self.in_review, self.held.from_a_link(game))
            case Place.SANDBOX | ToPosition():
                position = link if isinstance(link, ToPosition) else None
                narrator = self._narrator(shell)
                return SandboxScreen(shell, session, self.coaches, narrator, self._sharing(shell), position)
            case Place.WATCH:
                return WatchScreen(shell, session.host.random, self.coaches)
            case Place.ACHIEVEMENTS:
                return AchievementsScreen(shell, session.profile)
            case Place.LEARN | Place.MOMENTS:
                if link is Place.MOMENTS and (unsolved := unsolved_moments(session.profile)):
                    return MomentsScreen(shell, session.profile, unsolved[0])
                return LearnScreen(shell, session.profile)
            case ToLesson(lesson):
                return LessonScreen(shell, session, lesson)
            case Place.HELP:
                return HelpScreen(shell, session.profile, browser.device, letters_that_work)
            case Place.SETTINGS:
                return SettingsScreen(
                    shell,
                    session.profile,
                    self.appearance,
                    self._backups(shell),
                    self.persistence,
                    browser.site.about,
                )

    def home(self, shell: Shell, refusal: Twenty48Error | None = None) -> Screen:
        return HomeScreen(
            shell,
            self.session,
            self.appearance,
            self.browser.tab,
            self.browser.device,
            lambda: self._backups(shell).ask_to_paste(),
            refusal,
        )

    def _game(self, shell: Shell, slot: Slot) -> Screen:
        session = self.session
        play = session.open(slot)
        return GameScreen(
            shell,
            session,
            play,
            self._narrator(shell),
            Hints(shell, play, self.coaches),
            AdBreak(shell, session, self.browser.ads),
            self._game_sharing(shell),
            Suggestion(shell, session.profile),
        )

    def _backups(self, shell: Shell) -> Backups:
        return Backups(
            shell, self.session, self.browser.files, self._sharing(shell), self._follow_new_profile
        )

    def _narrator(self, shell: Shell) -> Narrator:
        return Narrator(shell, self.session.profile, self.browser.feedback, self.persistence)

    def _sharing(self, shell: Shell) -> Sharing:
        return Sharing(shell, self.browser.share_sheet, self.browser.files)

    def _game_sharing(self, shell: Shell) -> GameSharing:
        return GameSharing(shell.router, self.session, self._sharing(shell), self.held)

    async def _follow_new_profile(self) -> None:
        self.screen_cache.clear()
        await self.appearance.follow_settings()
