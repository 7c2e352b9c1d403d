"""`twenty48 stats`: records, crowns and achievements."""

import sys
from argparse import Namespace
from itertools import groupby

from twenty48.games.slots import DAILY, PAGES
from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import _, formats, number, use_formats
from twenty48.play import overview
from twenty48.play.session import Session
from twenty48.progress.achievements import ACHIEVEMENTS
from twenty48.saves.profile import Profile
from twenty48.wording import wording
from twenty48_console.home import open_session, open_store
from twenty48_console.language import speak
from twenty48_console.output import say, say_table


def stats(options: Namespace) -> None:
    use_formats(BabelFormats(*speak(options.lang, sys.stdout.encoding)))
    session = open_session(open_store())
    say(_("Overall"))
    say_table(wording.overall_figures(overview.overall_statistics(session.profile)))
    say()
    _say_boards(session.profile)
    say()
    _say_crowns(session)
    say()
    _say_achievements(session.profile)


def _say_boards(profile: Profile) -> None:
    pages = {page: dict(wording.page_figures(overview.page_statistics(profile, page))) for page in PAGES}
    rows = [(wording.page_name(page), *figures.values()) for page, figures in pages.items()]
    say(_("Statistics"))
    say_table([("", *pages[DAILY]), *rows])


def _say_crowns(session: Session) -> None:
    say(wording.page_name(DAILY))
    say("  " + wording.streak_line(overview.streak(session.profile, session.today)))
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
        rows.append((f"{mark} {wording.achievement_name(achievement)}", progress))
    say(_("Achievements"))
    say_table(rows)
