"""Which screen a link opens, and what that screen is handed."""

from twenty48.errors import Twenty48Error
from twenty48.learn.moments import unsolved_moments
from twenty48.play.session import Session
from twenty48.play.slots import Slot, daily_slot
from twenty48.rules.position import Position
from twenty48.sharing.links import (
    Link,
    Place,
    ToBot,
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
from twenty48_web.app.lab_loading import LabLoading
from twenty48_web.features.daily.screen import CalendarScreen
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
from twenty48_web.shell.screen import Bookmark, Screen, Shell
from twenty48_web.shell.sharing import GameSharing, LongGames, Sharing
from twenty48_web.shell.toasts import Toasts


class Routes:
    def __init__(self, browser: Browser, session: Session, appearance: Appearance, toasts: Toasts) -> None:
        self.browser = browser
        self.session = session
        self.appearance = appearance
        self.narrator = Narrator(toasts, session.profile, browser.device, browser.speaker)
        self.coaches = Coaches(browser.site.weight_urls, browser.download)
        self.long_games = LongGames(browser.tab_store)
        self.in_replay: Bookmark[Position] = Bookmark()
        self.in_review: Bookmark[ReviewModel] = Bookmark()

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
                return StatisticsScreen(shell, session.profile, self.long_games, browser.files, category)
            case ToReplay(game):
                recording = self.long_games.from_a_link(game)
                return ReplayScreen(shell, session, self._game_sharing(shell), self.in_replay, recording)
            case ToReview(game):
                return ReviewScreen(
                    shell, session, self.coaches, self.in_review, self.long_games.from_a_link(game)
                )
            case Place.SANDBOX | ToPosition():
                position = link if isinstance(link, ToPosition) else None
                return SandboxScreen(
                    shell, session, self.coaches, self.narrator, self._sharing(shell), position
                )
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
            case Place.LAB | ToBot():
                return self._lab(shell, link)
            case Place.HELP:
                return HelpScreen(shell, session.profile, browser.device, letters_that_work)
            case Place.SETTINGS:
                backups, about = self._backups(shell), browser.site.about
                return SettingsScreen(shell, session.profile, self.appearance, backups, browser.device, about)

    def home(self, shell: Shell, refusal: Twenty48Error | None = None) -> Screen:
        browser, paste_backup = self.browser, self._backups(shell).ask_to_paste
        return HomeScreen(
            shell, self.session, self.appearance, browser.tab, browser.device, paste_backup, refusal
        )

    def _game(self, shell: Shell, slot: Slot) -> Screen:
        ads, sharing = self.browser.ads, self._game_sharing(shell)
        return GameScreen(shell, self.session, slot, self.narrator, self.coaches, ads, sharing)

    def _lab(self, shell: Shell, link: Link) -> Screen:
        if not self.browser.lab.is_loaded:
            return LabLoading(shell, self.browser.lab, link)
        from twenty48_web.features.lab.screen import LabScreen  # It has only just been downloaded.

        sharing = self._sharing(shell), self._game_sharing(shell)
        return LabScreen(shell, self.session, self.browser.lab, self.browser.files, *sharing, link)

    def _backups(self, shell: Shell) -> Backups:
        return Backups(
            shell, self.session, self.browser.files, self._sharing(shell), self._follow_new_profile
        )

    def _sharing(self, shell: Shell) -> Sharing:
        return Sharing(shell, self.browser.share_sheet, self.browser.files)

    def _game_sharing(self, shell: Shell) -> GameSharing:
        return GameSharing(shell.router, self.session, self._sharing(shell), self.long_games)

    async def _follow_new_profile(self) -> None:
        self.browser.store.announce_replacement()
        await self.appearance.follow_settings()
