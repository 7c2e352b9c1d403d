"""`twenty48 replay`, `link` and `review`: the commands that take a recorded game."""

import json
import os
import sys
from argparse import Namespace
from textwrap import indent
from urllib.parse import unquote

from twenty48.bots.bundled import coach_for
from twenty48.coach.moments import Moment
from twenty48.coach.review import review as review_game
from twenty48.coach.steps import finish
from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import _, use_formats
from twenty48.interface import grid
from twenty48.learn import story
from twenty48.pasted import as_text, cleaned, move_list
from twenty48.play.fair_play import review_would_mark
from twenty48.play.overview import last_recording
from twenty48.play.session import Session
from twenty48.rules import position
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.recording import MOST_LINK_MOVES, Recording
from twenty48.sharing.links import ToReplay, fits_a_link, read_replay_file, read_replay_link, whole_link
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.files import read_input
from twenty48_console.language import use_language
from twenty48_console.options import SERVED_ADDRESS, chosen_site, chosen_slot, names_a_setup
from twenty48_console.saves import SavesLock, open_session, open_store
from twenty48_console.text import say, warn

MOST_INPUT_BYTES = 8_000_000
_DEFAULT_SEED = 0


def replay(options: Namespace) -> None:
    recording = _chosen_recording(options)
    cells, score, moves = position.replay(recording.setup, recording.moves)
    end = {"cells": cells, "score": score, "moves": moves, "over": position.is_over(recording.setup, cells)}
    print(json.dumps(end))


def link(options: Namespace) -> None:
    site = chosen_site(options)
    recording = _last_game(options)[1] if options.game is None else _chosen_recording(options)
    if not fits_a_link(recording):
        raise UsageError(f"A link holds {MOST_LINK_MOVES:,} moves at most, not {len(recording.moves):,}.")
    # This refuses a bad move now, rather than in a friend's browser.
    position.replay(recording.setup, recording.moves)
    print(whole_link(site or SERVED_ADDRESS, ToReplay(recording)))
    if not site and sys.stderr.isatty():
        warn("This link opens only on this computer. For a friend, give --site-url or set TWENTY48_SITE_URL.")


def review(options: Namespace) -> None:
    if options.game is None:
        review_own_game(*_last_game(options), options)
    else:
        _review(_chosen_recording(options), options, is_own=False)


def review_own_game(session: Session, recording: Recording, options: Namespace) -> None:
    """As in the browser, a review is a hint for a game that goes on, and a daily attempt has none."""
    use_language(options.lang, sys.stdout.encoding)
    with SavesLock():
        session.check_coach_allowed(recording.setup)
        would_mark = review_would_mark(session.profile, recording.setup)
    if would_mark:
        warning = _(
            "You are still playing this game. "
            "After a review it counts as a game with hints, and sets no best."
        )
        if not (os.isatty(0) and os.isatty(2)):
            raise UsageError(f"{warning} To agree to that, run this in a terminal.")
        warn(warning)
        print("Y", _("Review"), "  N", _("Cancel"), "", end="", file=sys.stderr, flush=True)
        if not sys.stdin.readline().strip().lower().startswith("y"):
            return
    with SavesLock():
        session.note_review(recording.setup)
    _review(recording, options, is_own=True)


def _review(recording: Recording, options: Namespace, *, is_own: bool) -> None:
    is_json = getattr(options, "json", False)
    if not is_json:
        use_formats(BabelFormats(*use_language(options.lang, sys.stdout.encoding)))
    verdict = finish(review_game(coach_for(recording.setup.rules, recording.setup.size), recording))
    if is_json:
        point = verdict.turning_point
        turning_point = {"move": point.number, "habit": point.habit} if point else None
        print(json.dumps({"accuracy": round(verdict.accuracy, 4), "turning_point": turning_point}))
        return
    for line in filter(None, [story.praise_line(verdict, is_own=is_own), story.plot_line(verdict)]):
        say(line)
    if verdict.moment:
        _show_moment(verdict.moment)
    say()
    for line in filter(None, [story.work_on_line(verdict, is_own=is_own), story.accuracy_line(verdict)]):
        say(line)
    say(story.accuracy_meaning(recording.setup.size))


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
    print("", indent(grid(cells), "  "), sep="\n")


def _last_game(options: Namespace) -> tuple[Session, Recording]:
    if names_a_setup(options):
        raise UsageError("A setup needs its moves. With neither, the command takes your last game.")
    with SavesLock():
        session = open_session(open_store())
        recording = last_recording(session.profile)
    if recording is None:
        raise UsageError("You have played no game in the terminal yet. Give moves, a link or a file.")
    return session, recording


def _chosen_recording(options: Namespace) -> Recording:
    """A setup with moves, a replay link, or a file of either. The moves are checked as they are replayed."""
    slot = chosen_slot(options)
    setup = slot.setup or position.Setup(*position.parse_board(slot.name), _DEFAULT_SEED)
    if _is_link(options.game) and not os.path.exists(options.game):
        recording = read_replay_link(options.game)
    elif options.game != STANDARD_STREAM and not _is_file(options.game):
        return Recording(setup, move_list(options.game))
    else:
        data = read_input(options.game, MOST_INPUT_BYTES)
        text = cleaned(as_text(data))
        expects_moves = options.game == STANDARD_STREAM or (text and names_a_setup(options))
        if not _is_link(text) and (expects_moves or _is_moves(move_list(text))):
            return Recording(setup, move_list(text))
        recording = read_replay_file(data)
    if names_a_setup(options):
        raise UsageError("A replay has its own setup: it goes without --rules, --size, --seed and --daily.")
    return recording


def _is_link(text: str) -> bool:
    return any(mark in unquote(text).lower() for mark in ("#", "://", "replay="))


def _is_file(text: str) -> bool:
    """A name with a dot or a slash is taken for a file, so that a missing one is reported as missing."""
    return not _is_moves(text) and (os.path.exists(text) or any(mark in text for mark in "./\\"))


def _is_moves(text: str) -> bool:
    return bool(text) and set(text) <= set(DIRECTIONS)
