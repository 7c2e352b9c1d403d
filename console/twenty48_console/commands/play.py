"""`twenty48 play`: the terminal game."""

import time
from argparse import Namespace
from contextlib import suppress

from twenty48.daily.calendar import check_open
from twenty48.i18n.text import _
from twenty48.play.events import Command
from twenty48.play.wording import TROUBLES
from twenty48.rules.rulesets import CASCADE
from twenty48_console.addresses import site_address
from twenty48_console.arguments import UsageError
from twenty48_console.high_score import HighScore, ScoreFile
from twenty48_console.home import data_folder, open_session, open_store
from twenty48_console.language import speak, terminal_encoding
from twenty48_console.lock import FolderLock
from twenty48_console.output import warn
from twenty48_console.setups import chosen_slot
from twenty48_console.store import FileStore
from twenty48_console.terminal.controller import Controller
from twenty48_console.terminal.keys import Key
from twenty48_console.terminal.screen import Screen, full_screen
from twenty48_console.terminal.signals import StopSignals

_REST_SECONDS = 2
"""After this long without a key, nobody is kept waiting while the saves go to the disk."""


def play(options: Namespace) -> None:
    encoding = terminal_encoding()
    speech = speak(options.lang, encoding)
    slot, score_file = chosen_slot(options), _score_file(options)
    site = site_address(options.site_url)
    problems: list[str] = []
    store, lock = open_store(), FolderLock(data_folder())
    session = open_session(store, lambda trouble: problems.append(_(TROUBLES[trouble])))
    if slot.day:
        check_open(slot.day, session.host.today)
    stop = StopSignals()
    with full_screen(encoding) as screen:
        with lock.turn():
            game_in_play = session.open(slot)
        controller = Controller(game_in_play, HighScore(score_file, problems.append), problems)
        _run(controller, screen, store, lock, stop)
    store.flush()
    # The full screen took these with it. After a hang-up there is nowhere to repeat them.
    with suppress(OSError):
        for problem in problems:
            warn(problem)
        if controller.game_to_share and controller.has_quit:
            # This needs Babel, which a start does not.
            from twenty48_console.terminal.sharing import say_result

            say_result(session, controller.game_to_share, speech, site)
    stop.exit_if_received()


def _run(
    controller: Controller, screen: Screen, store: FileStore, lock: FolderLock, stop: StopSignals
) -> None:
    key: Command | Key | None = None
    pressed_at = time.monotonic()
    while True:
        # Drawing stays outside the turn: a terminal that is slow or paused must not hold up the others.
        with lock.turn():
            if key and (screen.shows_game or key is Key.QUIT):
                controller.press(key)
            else:
                controller.follow_other_windows()
            if controller.has_quit or stop.is_received or screen.is_gone:
                controller.close()
                return
            scene = controller.scene()
        screen.show(scene)
        if key := screen.next_key():
            pressed_at = time.monotonic()
        elif time.monotonic() - pressed_at > _REST_SECONDS:
            store.flush()


def _score_file(options: Namespace) -> ScoreFile | None:
    if options.rules == CASCADE.name:
        return ScoreFile(options.high_score_file)
    if options.high_score_file is not None:
        raise UsageError("--high-score-file holds Cascade's high score: it goes with --rules cascade.")
    return None
