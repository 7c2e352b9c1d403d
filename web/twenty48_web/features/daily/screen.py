"""The calendar of daily boards."""

from collections.abc import Sequence
from datetime import date, timedelta

from twenty48.daily.calendar import FIRST_DAY, check_open, minutes_to_next_day
from twenty48.play import overview
from twenty48.play.modes import DAILY, daily_slot
from twenty48.sharing import daily_results
from twenty48.sharing.links import ToCalendar, ToGame
from twenty48_web.components.game_dialogs import SHARE_DAILY
from twenty48_web.features.daily import view as views
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.sharing import found


class CalendarScreen(Screen):
    def __init__(self, shell: Shell, month: date | None) -> None:
        super().__init__(shell)
        self._host = self.session.host
        self._month = month or self._host.today.replace(day=1)
        check_open(self._month, self._host.today)
        self.on_choice(views.TURN, self._turn)
        self.on_choice(views.OPEN_DAY, self._open_day)

    def view(self) -> View:
        today = self._host.today
        dates = [self._month + timedelta(offset) for offset in range((self._months_on(1) - self._month).days)]
        streak, minutes = overview.streak(self.profile, today), minutes_to_next_day(self._host.clock())
        return view(views.calendar_screen, self._days(dates), today, streak, minutes)

    def _days(self, dates: Sequence[date]) -> tuple[views.Day, ...]:
        days = self.profile.days
        under_way = {game.slot.day for game in self.profile.games.all(DAILY) if game.is_under_way}
        return tuple(
            views.Day(
                day, days.is_crowned(day), days.on(day).best.score, days.on(day).stars, day in under_way
            )
            for day in dates
        )

    def _months_on(self, count: int) -> date:
        years, month = divmod(self._month.month - 1 + count, 12)
        return date(self._month.year + years, month + 1, 1)

    def _turn(self, count: int) -> None:
        if FIRST_DAY <= (month := self._months_on(count)) <= self._host.today:
            self._month = month
            self.shell.router.correct(ToCalendar(month))

    def _open_day(self, tapped: date) -> None:
        """A day that was never played has nothing to show, so its board opens at once."""
        check_open(tapped, self._host.today)
        (day,) = self._days([tapped])
        if not (day.is_crowned or day.is_unfinished):
            self._play(tapped)
            return
        recording = daily_results.best_replay(self.profile, tapped)
        answers = {
            views.PLAY_DAY: lambda: self._play(tapped),
            views.REPLAY_DAY: lambda: self.shell.sharing.replay(found(recording)),
            SHARE_DAILY: lambda: self.shell.sharing.share_day(tapped),
        }
        self.shell.dialogs.open("day", view(views.day_dialog, day, recording is not None), answers)

    def _play(self, day: date) -> None:
        self.shell.router.go(ToGame(daily_slot(day)))
