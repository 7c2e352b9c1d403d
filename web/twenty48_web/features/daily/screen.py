"""The calendar of daily boards: its view, and its screen."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from twenty48.daily.calendar import CROWN, FIRST_DAY, check_open, minutes_to_next_day, prize_for
from twenty48.i18n.text import BETWEEN, N_, _, formats, number
from twenty48.play.modes import DAILY, daily_slot
from twenty48.play.names import stars_words, streak_line
from twenty48.sharing import daily_results
from twenty48.sharing.links import ToCalendar, ToGame
from twenty48_web.components import controls
from twenty48_web.components.controls import button, control, dialog, icon, icon_button
from twenty48_web.components.game_dialogs import SHARE_DAILY, next_board_line
from twenty48_web.components.phrases import daily_rules
from twenty48_web.markup.actions import Action, Choice
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.sharing import found

TURN = Choice("turn", int)
"""By so many months."""
OPEN_DAY = Choice("day", date.fromisoformat)
PLAY_DAY = Action("play_day")
REPLAY_DAY = Action("replay_day")

_WEEK = 7
# Translators: spoken after a date in the calendar, naming what that day earned.
_PRIZE_NAMES = {"crown": N_("crown"), "pumpkin": N_("pumpkin"), "present": N_("present")}


class Day(NamedTuple):
    date: date
    is_crowned: bool
    best: int
    stars: int
    is_under_way: bool

    @property
    def is_unfinished(self) -> bool:
        """Whether it has a game to go on with, or was given up before its crown."""
        return self.is_under_way or (self.best > 0 and not self.is_crowned)

    @property
    def state(self) -> str:
        if self.is_crowned:
            return _("In progress") if self.is_under_way else _("Finished")
        # Translators: said of a daily board that the player has begun and not played to the end.
        return _("Unfinished")


def calendar_screen(days: tuple[Day, ...], today: date, streak: int, minutes_to_next_board: int) -> Tree:
    """`days` are all those of one month."""
    first, last = days[0].date, days[-1].date
    weekdays = [(formats().first_weekday + offset) % _WEEK for offset in range(_WEEK)]
    turner = h(
        "div.month-head",
        icon_button(_("Previous month"), TURN(-1), "back", ".mirrors", aria_disabled=first <= FIRST_DAY),
        h("h2", formats().month(first), aria_live="polite"),
        icon_button(_("Next month"), TURN(1), "forward", ".mirrors", aria_disabled=last >= today),
    )
    grid = h(
        "div.month",
        *(h("span.weekday", formats().weekday(weekday, "narrow"), aria_hidden=True) for weekday in weekdays),
        *[h("span")] * weekdays.index(first.weekday()),
        *(_day(day, today) for day in days),
    )
    countdown = next_board_line(minutes_to_next_board)
    summary = h("div", h("p.strong", streak_line(streak)), h("p.muted", countdown))
    states = BETWEEN.join(sorted({day.state for day in days if day.is_unfinished}))
    legend = h("p.fine.legend", h("i"), states, aria_hidden=True)
    return controls.sheet(
        _("Calendar"),
        h("div.card.streak", icon("flame", ".prize"), summary),
        h("section.card", turner, grid, legend if states else None),
        h("p.fine", daily_rules()),
    )


def day_dialog(day: Day, has_replay: bool) -> Tree:
    symbol = prize_for(day.date) if day.is_crowned else "flag"
    extras = (
        button(_("Replay"), REPLAY_DAY, ".quiet", "play") if has_replay else None,
        button(_("Share"), SHARE_DAILY, ".quiet", "share") if day.best else None,
    )
    play = button(_("Continue") if day.is_under_way else _("Play"), PLAY_DAY, ".primary")
    return dialog(
        formats().day(day.date),
        h("p.headline", icon(symbol), h("span", day.state)),
        controls.star_panel(day.stars),
        controls.figures([(_("Best score"), number(day.best))]),
        controls.or_close(play),
        h("div.extras", *extras),
    )


def _day(day: Day, today: date) -> Tree:
    prize = prize_for(day.date)
    # A festive day shows its prize faintly until it is earned. Only an earned one is part of its name.
    is_on_offer = prize != CROWN and not day.is_crowned
    spoken = [
        formats().day(day.date),
        _(_PRIZE_NAMES[prize]) if day.is_crowned else "",
        stars_words(day.stars) if day.stars else "",
        day.state if day.is_unfinished else "",
        f"{_('Best score')} {number(day.best)}" if day.best else "",
    ]
    classes = {
        ".crowned": day.is_crowned,
        ".marked": is_on_offer,
        ".unfinished": day.is_unfinished,
        ".later": day.date > today,
    }
    name = ", ".join(filter(None, spoken))
    return control(
        ".day" + "".join(each for each, applies in classes.items() if applies),
        OPEN_DAY(day.date),
        icon(prize, ".unearned" if is_on_offer else "") if day.is_crowned or is_on_offer else None,
        h("span", str(day.date.day)),
        h("span.stars", *[icon("star")] * day.stars) if day.stars else None,
        data_date=day.date.isoformat(),
        aria_label=name,
        title=name,
        # Translators: spoken for a day in the calendar. {prize} is "pumpkin" or "present".
        aria_description=_("To be earned: {prize}", prize=_(_PRIZE_NAMES[prize])) if is_on_offer else None,
        aria_current="date" if day.date == today else None,
        aria_disabled=day.date > today,
    )


class CalendarScreen(Screen):
    def __init__(self, shell: Shell, month: date | None) -> None:
        super().__init__(shell)
        self._host = self.session.host
        self._month = month or self._host.today.replace(day=1)
        check_open(self._month, self._host.today)
        self.on_choice(TURN, self._turn)
        self.on_choice(OPEN_DAY, self._open_day)

    def view(self) -> View:
        today = self._host.today
        dates = [self._month + timedelta(offset) for offset in range((self._months_on(1) - self._month).days)]
        streak, minutes = self.profile.days.crowns().streak(today), minutes_to_next_day(self._host.clock())
        return view(calendar_screen, self._days(dates), today, streak, minutes)

    def _days(self, dates: Sequence[date]) -> tuple[Day, ...]:
        days = self.profile.days
        under_way = {game.slot.day for game in self.profile.games.all(DAILY) if game.is_under_way}
        return tuple(
            Day(day, days.is_crowned(day), days.on(day).best.score, days.on(day).stars, day in under_way)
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
            PLAY_DAY: lambda: self._play(tapped),
            REPLAY_DAY: lambda: self.shell.sharing.replay(found(recording)),
            SHARE_DAILY: lambda: self.shell.sharing.share_day(tapped),
        }
        self.shell.dialogs.open("day", view(day_dialog, day, recording is not None), answers)

    def _play(self, day: date) -> None:
        self.shell.router.go(ToGame(daily_slot(day)))
