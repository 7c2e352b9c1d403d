"""The calendar of daily boards."""

from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import CROWN, FIRST_DAY, prize_for
from twenty48.i18n.text import BETWEEN, N_, _, formats, number
from twenty48.play.names import stars_words, streak_line
from twenty48_web.components import controls
from twenty48_web.components.controls import button, control, dialog, icon, icon_button
from twenty48_web.components.game_dialogs import SHARE_DAILY, next_board_line
from twenty48_web.components.phrases import daily_rules
from twenty48_web.markup.actions import Action, Choice
from twenty48_web.markup.tree import Tree, h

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
