"""Which screen a link opens."""

from twenty48.errors import Twenty48Error
from twenty48.learn.moments import unsolved_moments
from twenty48.play.modes import daily_slot
from twenty48.sharing import links
from twenty48.sharing.links import Link, Place
from twenty48_web.app.keys import letters_that_work
from twenty48_web.app.lab_loading import LabLoading
from twenty48_web.features.daily.screen import CalendarScreen
from twenty48_web.features.game.screen import GameScreen
from twenty48_web.features.help.screen import HelpScreen
from twenty48_web.features.home.screen import HomeScreen
from twenty48_web.features.learn.lesson import LessonScreen
from twenty48_web.features.learn.screen import LearnScreen
from twenty48_web.features.replay.screen import ReplayScreen
from twenty48_web.features.review.find_the_move import MomentsScreen
from twenty48_web.features.review.screen import ReviewScreen
from twenty48_web.features.sandbox.screen import SandboxScreen
from twenty48_web.features.settings.backups import Backups
from twenty48_web.features.settings.screen import SettingsScreen
from twenty48_web.features.statistics.achievements import AchievementsScreen
from twenty48_web.features.statistics.screen import StatisticsScreen
from twenty48_web.features.watch.screen import WatchScreen
from twenty48_web.shell.screen import Screen, Shell


def screen_for(shell: Shell, link: Link) -> Screen:
    session = shell.session
    match link:
        case Place.HOME:
            return home(shell)
        case Place.TODAY:
            return GameScreen(shell, daily_slot(session.host.today))
        case links.ToGame(slot, beat):
            if beat:
                session.set_score_to_beat(slot, beat)
            return GameScreen(shell, slot)
        case links.ToCalendar(month):
            return CalendarScreen(shell, month)
        case links.ToStatistics(category):
            return StatisticsScreen(shell, category)
        case links.ToReplay(game):
            return ReplayScreen(shell, shell.sharing.from_a_link(game))
        case links.ToReview(game):
            return ReviewScreen(shell, shell.sharing.from_a_link(game))
        case Place.SANDBOX | links.ToPosition():
            return SandboxScreen(shell, link if isinstance(link, links.ToPosition) else None)
        case Place.WATCH:
            return WatchScreen(shell)
        case Place.ACHIEVEMENTS:
            return AchievementsScreen(shell)
        case Place.LEARN | Place.MOMENTS:
            if link is Place.MOMENTS and (unsolved := unsolved_moments(session.profile)):
                return MomentsScreen(shell, unsolved[0])
            return LearnScreen(shell)
        case links.ToLesson(lesson):
            return LessonScreen(shell, lesson)
        case Place.LAB | links.ToBot():
            if not shell.browser.lab.is_loaded:
                return LabLoading(shell, link)
            from twenty48_web.features.lab.screen import LabScreen  # It has only just been downloaded.

            return LabScreen(shell, link)
        case Place.HELP:
            return HelpScreen(shell, letters_that_work)
        case Place.SETTINGS:
            return SettingsScreen(shell)


def home(shell: Shell, refusal: Twenty48Error | None = None) -> Screen:
    return HomeScreen(shell, Backups(shell).ask_to_paste, refusal)
