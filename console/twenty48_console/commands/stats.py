"""`twenty48 stats`: records, crowns and achievements."""

import sys
from argparse import Namespace
from itertools import groupby

from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import _, formats, number, use_formats
from twenty48.play import overview
from twenty48.play.figures import category_figures, left_out_line, overall_figures, streak_line
from twenty48.play.modes import DAILY
from twenty48.play.names import achievement_name, category_name
from twenty48.play.profile import Profile
from twenty48.play.session import Session
from twenty48.play.slots import CATEGORIES
from twenty48.records.achievements import ACHIEVEMENTS
from twenty48_console.home import open_session, open_store
from twenty48_console.language import speak
from twenty48_console.output import say, say_table


def stats(options: Namespace) -> None:
    use_formats(BabelFormats(*speak(options.lang, sys.stdout.encoding)))
    store = open_store()
    store.check_readable()
    session = open_session(store)
    say(_("Overall"))
    say_table(overall_figures(overview.overall_statistics(session.profile)))
    say("  " + left_out_line(is_overall=True))
    say()
    _say_boards(session.profile)
    say()
    _say_crowns(session)
    say()
    _say_achievements(session.profile)


def _say_boards(profile: Profile) -> None:
    categories = {
        category: dict(category_figures(overview.category_statistics(profile, category)))
        for category in CATEGORIES
    }
    rows = [(category_name(category), *figures.values()) for category, figures in categories.items()]
    say(_("Statistics"))
    say_table([("", *categories[DAILY.name]), *rows])


def _say_crowns(session: Session) -> None:
    say(category_name(DAILY.name))
    say("  " + streak_line(overview.streak(session.profile, session.host.today)))
    for month, days in groupby(session.profile.days.crowned(), key=formats().month):
        say(f"  {month}: " + " ".join(str(day.day) for day in days))


def _say_achievements(profile: Profile) -> None:
    measures = overview.measures(profile)
    rows = []
    for achievement in ACHIEVEMENTS:
        reached = min(measures.get(achievement.measure, 0), achievement.target)
        mark = "[x]" if reached == achievement.target else "[ ]"
        shown = str if achievement.measure == "tile" else number
        progress = f"{shown(reached)} / {shown(achievement.target)}"
        rows.append((f"{mark} {achievement_name(achievement)}", progress))
    say(_("Achievements"))
    say_table(rows)
