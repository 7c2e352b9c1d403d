"""The calendar of daily boards."""

from datetime import date
from typing import NamedTuple

from twenty48.i18n.text import N_, _, formats
from twenty48.progress.daily import FIRST_DAY
from twenty48.progress.seasons import prize_for
from twenty48.wording.figures import streak_line
from twenty48_web.views.actions import Choice
from twenty48_web.views.game_boxes import next_board_line
from twenty48_web.views.parts import control, icon, icon_button, sheet
from twenty48_web.views.tree import Tree, h

TURN = Choice("turn", int)
"""By so many months."""
OPEN_DAY = Choice("day", date.fromisoformat)

_WEEK = 7
# Translators: spoken after a date in the calendar, naming what that day earned.
_PRIZE_NAMES = {"crown": N_("crown"), "pumpkin": N_("pumpkin"), "present": N_("present")}


class Day(NamedTuple):
    date: date
    is_crowned: bool
    best: int


class CalendarModel(NamedTuple):
    days: tuple[Day, ...]
    """Every day of one month."""
    today: date
    streak: int
    minutes_to_next_board: int


def calendar_screen(model: CalendarModel) -> Tree:
    first, last = model.days[0].date, model.days[-1].date
    weekdays = [(formats().first_weekday + offset) % _WEEK for offset in range(_WEEK)]
    turner = h(
        "div.month-head",
        icon_button(_("Previous month"), TURN(-1), "back", ".mirrors", aria_disabled=first <= FIRST_DAY),
        h("h2", formats().month(first), aria_live="polite"),
        icon_button(_("Next month"), TURN(1), "forward", ".mirrors", aria_disabled=last >= model.today),
    )
    grid = h(
        "div.month",
        *(h("span.weekday", formats().weekday(weekday, "narrow"), aria_hidden=True) for weekday in weekdays),
        *[h("span")] * weekdays.index(first.weekday()),
        *(_day(day, model.today) for day in model.days),
    )
    countdown = next_board_line(model.minutes_to_next_board)
    summary = h("div", h("p.strong", streak_line(model.streak)), h("p.muted", countdown))
    return sheet(
        _("Calendar"),
        h("div.card.streak", icon("flame", ".prize"), summary),
        h("section.card", turner, grid),
        h("p.fine", daily_rules()),
    )


def daily_rules() -> str:
    return _("Play a day’s board to the end to earn its crown. Crowning a missed day mends your streak.")


def _day(day: Day, today: date) -> Tree:
    prize = prize_for(day.date) if day.is_crowned else None
    spoken = [formats().day(day.date), *([_(_PRIZE_NAMES[prize])] if prize else [])]
    if day.best:
        spoken.append(f"{_('Best score')} {formats().number(day.best)}")
    return control(
        ".day" + (".crowned" if prize else "") + (".later" if day.date > today else ""),
        OPEN_DAY(day.date),
        icon(prize) if prize else None,
        h("span", str(day.date.day)),
        data_date=day.date.isoformat(),
        aria_label=", ".join(spoken),
        title=", ".join(spoken),
        aria_current="date" if day.date == today else None,
        aria_disabled=day.date > today,
    )
