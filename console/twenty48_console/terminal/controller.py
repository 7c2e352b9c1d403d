"""Turns keys into the session's commands, and the session into a scene."""

from collections.abc import Callable
from typing import NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.play.events import Blocked, Command, Event, Moved
from twenty48.play.session import Session
from twenty48.rules.rulesets import CASCADE
from twenty48.wording import wording
from twenty48_console.high_score import HighScore
from twenty48_console.terminal import messages
from twenty48_console.terminal.keys import Key
from twenty48_console.terminal.scene import Labelled, Message, Scene, Tone

NOTICE_MOVES = 6
"""A cheer or a warning outlasts a few moves, or a quick player would never see it."""


class _Question(NamedTuple):
    text: str
    yes: str
    on_yes: Callable[[], None]


class Controller:
    def __init__(self, session: Session, high_score: HighScore, problems: list[str]) -> None:
        """`problems` grows as saving goes wrong. Each is shown once."""
        self.has_quit = False
        self._session = session
        self._high_score = high_score
        self._problems = problems
        self._problems_shown = 0
        self._question: _Question | None = None
        self._reply: list[Message] = []
        """The answer to the last key alone."""
        self._notices: dict[Message, int] = {}
        """With the number of moves for which each stays."""

    def press(self, key: Command | Key) -> None:
        self.follow_other_windows()
        if key is Key.QUIT:
            self.has_quit = True
        elif self._question:
            self._answer(self._question, key)
        elif key is Key.HINT:
            self._ask_for_hint()
        elif key is Command.NEW_GAME and self._session.game.is_worth_asking:
            self._question = _Question(_(wording.GIVE_UP_QUESTION), _("New game"), self._start_over)
        elif key is Command.UNDO and self._session.game.undos_left == 0:
            self._reply = [Message(_("No undos left"), Tone.QUIET)]
        elif isinstance(key, Command):
            self._follow(self._session.handle(key))

    def follow_other_windows(self) -> None:
        if events := self._session.refresh():
            self._question = None
            self._follow(events)

    def close(self) -> None:
        self._session.pause()
        self._high_score.update(self._session)

    def scene(self) -> Scene:
        session, game = self._session, self._session.game
        high_score = self._high_score.update(session)
        self._notice([Message(problem, Tone.WARNING) for problem in self._problems[self._problems_shown :]])
        self._problems_shown = len(self._problems)
        return Scene(
            messages.title(session),
            game.position.cells,
            game.setup.size,
            messages.figures(game, high_score),
            messages.keys(has_hint=session.allows_hints),
            *self._messages_and_choices(high_score),
        )

    def _messages_and_choices(self, high_score: int) -> tuple[list[Message], list[Labelled]]:
        game = self._session.game
        if self._question:
            return [Message(self._question.text, Tone.STRONG)], messages.yes_or_no(self._question.yes)
        if game.is_over:
            return [*messages.ending(game, high_score), *self._notices], messages.ending_choices(game)
        shown = [*self._reply, *self._notices]
        if not shown and game.setup.rules is CASCADE and not game.is_begun:
            shown = [Message(_(wording.CASCADE_RULES), Tone.QUIET)]
        return shown, []

    def _answer(self, question: _Question, key: Command | Key) -> None:
        """Other keys leave the question open, since they may be left over from play."""
        if key in (Key.YES, Key.NO):
            self._question = None
        if key is Key.YES:
            question.on_yes()

    def _start_over(self) -> None:
        self._follow(self._session.handle(Command.NEW_GAME))

    def _follow(self, events: list[Event]) -> None:
        match events:
            case []:
                pass
            case [Blocked()]:
                self._reply = [Message(_("That move changes nothing."), Tone.QUIET)]
            case [Moved(), *earned]:
                self._reply = []
                self._notices = {notice: moves - 1 for notice, moves in self._notices.items() if moves > 1}
                self._notice(messages.cheers(earned, self._session.game))
            case _:
                self._reply, self._notices = [], {}

    def _notice(self, notices: list[Message]) -> None:
        self._notices |= dict.fromkeys(notices, NOTICE_MOVES)

    def _ask_for_hint(self) -> None:
        game = self._session.game
        if game.is_over:
            return
        if self._session.allows_hints and not game.attempt.hinted:
            self._question = _Question(_(wording.HINT_WARNING), _("Hint"), self._give_hint)
        else:
            self._give_hint()

    def _give_hint(self) -> None:
        try:
            self._session.take_hint()
        except Twenty48Error as refusal:
            self._reply = [Message(explain(refusal))]
            return
        from twenty48_console.terminal.hints import hint_messages  # The first screen does not need the coach.

        self._reply = hint_messages(self._session.game)
