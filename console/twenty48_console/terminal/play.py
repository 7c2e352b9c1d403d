"""`twenty48 play`: the terminal game's loop, from the first screen to the text that it leaves behind."""

import os
import sys
import time
from argparse import Namespace
from contextlib import suppress

from twenty48.daily.calendar import check_open, day_at
from twenty48.i18n.text import _, use_formats
from twenty48.play.events import Command
from twenty48.play.game import Game
from twenty48.play.modes import Slot
from twenty48.play.session import Session
from twenty48.play.wording import TROUBLES
from twenty48.rules.rulesets import CASCADE
from twenty48.sharing.daily_results import result_of_game, share_text
from twenty48.sharing.links import whole_link
from twenty48.storage.store import MemoryStore, StoreError
from twenty48_console.arguments import UsageError
from twenty48_console.language import use_language
from twenty48_console.options import chosen_site, chosen_slot
from twenty48_console.saves import FileStore, SavesLock, open_session, open_store
from twenty48_console.signals import deferred_signals
from twenty48_console.terminal.controller import Controller
from twenty48_console.terminal.high_score import HighScore, ScoreFile
from twenty48_console.terminal.keyboard import Key
from twenty48_console.terminal.screen import Screen, full_screen, is_terminal, terminal_encoding
from twenty48_console.text import can_show, say, warn

_IDLE_MILLISECONDS = 500
"""How long a wait for a key lasts before the game looks at signals and at other windows."""


def play(options: Namespace) -> None:
    language = use_language(options.lang, terminal_encoding())
    slot, score_file, site = chosen_slot(options), _score_file(options), chosen_site(options)
    if slot.day:
        check_open(slot.day, day_at(time.time()))
    if options.bot is not None:
        from twenty48_console.terminal.watch import watch  # A player's start does not need the bots' code.

        watch(slot, options)
        return
    problems: list[str] = []
    store, seed = open_store(), int.from_bytes(os.urandom(16))
    with deferred_signals() as stops:
        with full_screen() as screen:
            # With one seed, both sessions deal the same new game.
            _show_at_once(screen, store, slot, seed, score_file)
            lock = SavesLock()
            with lock:
                session = open_session(store, lambda trouble: problems.append(_(TROUBLES[trouble])), seed)
                controller = Controller(session.open(slot), HighScore(score_file, problems.append), problems)
            _run(controller, screen, lock, stops)
        store.flush()
        # The full screen took these with it. After a hang-up there is nowhere to repeat them.
        with suppress(OSError):
            for problem in problems:
                warn(problem)
    if controller.game_to_review:
        from twenty48_console.commands.replays import review_own_game

        with lock:
            recording = session.profile.games.recording(controller.game_to_review)
        if recording:
            review_own_game(session, recording, options)
    if controller.game_to_share and controller.has_quit:
        _say_result(session, controller.game_to_share, language, site)


def _show_at_once(screen: Screen, store: FileStore, slot: Slot, seed: int, file: ScoreFile | None) -> None:
    """Draw the game from a copy of the saves, since the lock is slow to import and may be taken."""
    with suppress(StoreError):
        copy = MemoryStore({key: text for key in store.keys() if (text := store.get(key))})  # noqa: SIM118
        game = open_session(copy, lambda _trouble: None, seed).open(slot)
        screen.show(Controller(game, HighScore(file, lambda _problem: None), []).scene())


def _run(controller: Controller, screen: Screen, lock: SavesLock, stops: list[int]) -> None:
    key: Command | Key | None = None
    while True:
        # Drawing stays outside the lock: a terminal that is slow or paused must not hold up the others.
        with lock:
            if key and (screen.shows_game or key is Key.QUIT):
                controller.press(key)
            else:
                controller.follow_other_windows()
            if controller.has_quit or stops or not is_terminal():
                controller.close()
                return
            scene = controller.scene()
        screen.show(scene)
        key = screen.keys.next_key(_IDLE_MILLISECONDS)


def _score_file(options: Namespace) -> ScoreFile | None:
    if options.rules == CASCADE.name:
        return ScoreFile(options.high_score_file)
    if options.high_score_file is not None:
        raise UsageError("--high-score-file holds Cascade's high score: it goes with --rules cascade.")
    return None


def _say_result(session: Session, game: Game, language: tuple[str, str], site: str | None) -> None:
    """The text that shares a daily game. It has a link only to a hosted site, which a friend can open."""
    from twenty48.i18n.babel_formats import BabelFormats  # A start does not need Babel.

    use_formats(BabelFormats(*language))
    result = result_of_game(session.profile, game, session.host.today)
    text = share_text(result, with_board=can_show("🟦", sys.stdout.encoding))
    link = f" {whole_link(site, result.link)}" if site else ""
    for line in (text + link).splitlines():
        say(line)
