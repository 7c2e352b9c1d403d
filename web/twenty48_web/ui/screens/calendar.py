"""The calendar, at `#calendar` or `#calendar=2026-11`."""

from twenty48.games.slots import daily_slot
from twenty48.play.links import fragment_for
from twenty48.progress.daily import check_open, parse_day
from twenty48_web.ui.page import Page
from twenty48_web.ui.screen import Screen
from twenty48_web.views.calendar import calendar_screen
from twenty48_web.views.tree import Tree


class CalendarScreen(Screen):
    needs_babel = True

    def __init__(self, page: Page, value: str) -> None:
        super().__init__(page, value)
        self._month = parse_day(f"{value}-01") if value else self.session.today.replace(day=1)
        check_open(self._month, self.session.today)

    def tree(self) -> Tree:
        return calendar_screen(self.session, self._month)

    def on_turn_back(self, month: str) -> None:
        if month:
            self._month = parse_day(f"{month}-01")
            self.page.address.correct(f"calendar={month}")
            self.draw()

    on_turn_forward = on_turn_back

    def on_day(self, value: str) -> None:
        day = parse_day(value)
        check_open(day, self.session.today)
        self.page.address.go(fragment_for(daily_slot(day)))
