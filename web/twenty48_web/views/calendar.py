"""The calendar of daily boards."""

from datetime import date, timedelta

from twenty48.i18n.text import N_, _, formats
from twenty48.play import overview
from twenty48.play.session import Session
from twenty48.progress.daily import FIRST_DAY
from twenty48.progress.seasons import prize_for
from twenty48.wording import wording
from twenty48_web.views.game_boxes import next_board_line
from twenty48_web.views.parts import icon, icon_button, sheet
from twenty48_web.views.tree import Tree, h

_WEEK = 7
# Translators: spoken after a date in the calendar, naming what that day earned.
_PRIZE_NAMES = {"crown": N_("crown"), "pumpkin": N_("pumpkin"), "present": N_("present")}


def calendar_screen(session: Session, month: date) -> Tree:
    """`month` is its first day."""
    before = (month - timedelta(days=1)).replace(day=1)
    after = (month + timedelta(days=31)).replace(day=1)
    days = [month + timedelta(days=offset) for offset in range((after - month).days)]
    first_weekday = formats().first_weekday
    weekdays = [(first_weekday + offset) % _WEEK for offset in range(_WEEK)]
    turner = h(
        "div.month-head",
        _turn(_("Previous month"), "back", before, is_possible=before >= FIRST_DAY),
        h("h2", formats().month(month), aria_live="polite"),
        _turn(_("Next month"), "forward", after, is_possible=after <= session.today),
    )
    grid = h(
        "div.month",
        *(h("span.weekday", formats().weekday(weekday, "narrow"), aria_hidden=True) for weekday in weekdays),
        *[h("span")] * weekdays.index(month.weekday()),
        *(_day(session, day) for day in days),
    )
    streak = wording.streak_line(overview.streak(session.profile, session.today))
    summary = h("div", h("p.strong", streak), h("p.muted", next_board_line(session)))
    return sheet(
        _("Calendar"),
        h("div.card.streak", icon("flame", ".prize"), summary),
        h("section.card", turner, grid),
        h("p.fine", daily_rules()),
    )


def daily_rules() -> str:
    return _("Play a day’s board to the end to earn its crown. Crowning a missed day mends your streak.")


def _turn(label: str, symbol: str, month: date, *, is_possible: bool) -> Tree:
    value = month.isoformat()[:7] if is_possible else None
    return icon_button(
        label, f"turn_{symbol}", symbol, ".mirrors", data_value=value, aria_disabled=not is_possible
    )


def _day(session: Session, day: date) -> Tree:
    days = session.profile.days
    prize = prize_for(day) if days.is_crowned(day) else None
    spoken = [formats().day(day), *([_(_PRIZE_NAMES[prize])] if prize else [])]
    if best := days.best(day):
        spoken.append(f"{_('Best score')} {formats().number(best)}")
    return h(
        "button.day" + (".crowned" if prize else "") + (".later" if day > session.today else ""),
        icon(prize) if prize else None,
        h("span", str(day.day)),
        type="button",
        data_action="day",
        data_date=day.isoformat(),
        data_value=day.isoformat(),
        aria_label=", ".join(spoken),
        title=", ".join(spoken),
        aria_current="date" if day == session.today else None,
        aria_disabled=day > session.today,
    )
