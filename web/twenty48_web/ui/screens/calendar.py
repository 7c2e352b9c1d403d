"""The calendar of daily boards."""

from datetime import date, timedelta

from twenty48.games.slots import daily_slot
from twenty48.play import overview
from twenty48.play.links import ToCalendar, ToGame
from twenty48.play.session import Session
from twenty48.progress.daily import FIRST_DAY, check_open, minutes_to_next_day
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.views.calendar import OPEN_DAY, TURN, CalendarModel, Day, calendar_screen
from twenty48_web.views.tree import View, view


class CalendarScreen(Screen):
    needs_babel = True

    def __init__(self, shell: Shell, session: Session, month: date | None) -> None:
        super().__init__(shell)
        self._profile, self._host = session.profile, session.host
        self._month = month or self._host.today.replace(day=1)
        check_open(self._month, self._host.today)
        self.on_choice(TURN, self._turn)
        self.on_choice(OPEN_DAY, self._open_day)

    def view(self) -> View:
        days, today = self._profile.days, self._host.today
        dates = [self._month + timedelta(offset) for offset in range((self._months_on(1) - self._month).days)]
        model = CalendarModel(
            tuple(Day(day, days.is_crowned(day), days.best(day)) for day in dates),
            today,
            overview.streak(self._profile, today),
            minutes_to_next_day(self._host.clock()),
        )
        return view(calendar_screen, model)

    def _months_on(self, count: int) -> date:
        years, month = divmod(self._month.month - 1 + count, 12)
        return date(self._month.year + years, month + 1, 1)

    def _turn(self, count: int) -> None:
        if FIRST_DAY <= (month := self._months_on(count)) <= self._host.today:
            self._month = month
            self.shell.address.correct(ToCalendar(month))

    def _open_day(self, day: date) -> None:
        check_open(day, self._host.today)
        self.shell.address.go(ToGame(daily_slot(day)))
