"""`twenty48 review`: the story of a game, or its figure and turning point as JSON."""

import json
import sys
from argparse import Namespace
from math import isqrt

from twenty48.coach.moments import Moment
from twenty48.coach.review import Review
from twenty48.coach.review import review as review_game
from twenty48.coach.steps import finish
from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import use_formats
from twenty48.learn import story
from twenty48.rules.board import Cells
from twenty48_console.coaching import coach_for
from twenty48_console.language import speak
from twenty48_console.output import say
from twenty48_console.recorded_game import chosen_recording


def review(options: Namespace) -> None:
    recording = chosen_recording(options)
    if not options.json:
        use_formats(BabelFormats(*speak(options.lang, sys.stdout.encoding)))
    verdict = finish(review_game(coach_for(recording.setup.rules, recording.setup.size), recording))
    if options.json:
        point = verdict.turning_point
        turning_point = {"move": point.number, "habit": point.habit} if point else None
        print(json.dumps({"accuracy": round(verdict.accuracy, 4), "turning_point": turning_point}))
    else:
        _tell(verdict, recording.setup.size)


def _tell(verdict: Review, size: int) -> None:
    for line in filter(None, [story.praise_line(verdict, is_own=False), story.plot_line(verdict)]):
        say(line)
    if verdict.moment:
        _show_moment(verdict.moment)
    say()
    for line in filter(None, [story.work_on_line(verdict, is_own=False), story.accuracy_line(verdict)]):
        say(line)
    say(story.accuracy_meaning(size))


def _show_moment(moment: Moment) -> None:
    slid = moment.choice().slid
    _show_board(moment.position.cells)
    if not moment.was_best:
        say()
        say(story.played_line(moment.played))
        _show_board(slid[moment.played])
    say()
    say(story.answer_line(moment))
    _show_board(slid[moment.best])


def _show_board(cells: Cells) -> None:
    size, width = isqrt(len(cells)), len(str(max(cells))) + 2
    say()
    for start in range(0, len(cells), size):
        say("  " + "".join(str(tile or ".").rjust(width) for tile in cells[start : start + size]))
