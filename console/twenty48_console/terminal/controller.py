"""Turns keys into commands for the game in play, and that game into a scene."""

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.play.events import Blocked, Command, Event, HintWanted, Moved, Question
from twenty48.play.game import Game
from twenty48.play.names import CASCADE_RULES
from twenty48.play.play import Play
from twenty48.rules.rulesets import CASCADE
from twenty48_console.terminal import scene
from twenty48_console.terminal.high_score import HighScore
from twenty48_console.terminal.keyboard import Key
from twenty48_console.terminal.scene import Labelled, Message, Scene, Tone

NOTICE_MOVES = 6
"""A cheer or a warning outlasts a few moves, or a quick player would never see it."""


class Controller:
    def __init__(self, play: Play, high_score: HighScore, problems: list[str]) -> None:
        """`problems` grows as saving goes wrong. Each is shown once."""
        self.has_quit = False
        self.game_to_review: Game | None = None
        """Its review is printed once the full screen has gone."""
        self.game_to_share: Game | None = None
        """The latest daily game that was seen at its end or past the goal."""
        self._play = play
        self._high_score = high_score
        self._problems = problems
        self._problems_shown = 0
        self._question: Question | None = None
        self._reply: list[Message] = []
        """The answer to the last key alone."""
        self._notices: dict[Message, int] = {}
        """With the number of moves for which each stays."""

    def press(self, key: Command | Key) -> None:
        self.follow_other_windows()
        self._note_game_to_share()
        try:
            if key is Key.QUIT:
                self.has_quit = True
            elif self._question:
                self._answer(self._question, key)
            elif key is Key.REVIEW and self._play.ending:
                self.has_quit, self.game_to_review = True, self._play.game
            elif key is Command.UNDO and self._play.game.undos_left == 0:
                self._reply = [Message(_("No undos left"), Tone.QUIET)]
            elif isinstance(key, Command):
                self._follow(self._play.handle(key))
        except Twenty48Error as refusal:
            self._reply = [Message(explain(refusal))]

    def follow_other_windows(self) -> None:
        if events := self._play.refresh():
            self._question = None
            self._follow(events)

    def close(self) -> None:
        self._note_game_to_share()
        self._play.pause()
        self._high_score.update(self._play)

    def scene(self) -> Scene:
        game = self._play.game
        high_score = self._high_score.update(self._play)
        self._notice([Message(problem, Tone.WARNING) for problem in self._problems[self._problems_shown :]])
        self._problems_shown = len(self._problems)
        return Scene(
            scene.title(game, self._play.stars),
            game.position.cells,
            game.setup.size,
            scene.figures(game, high_score),
            scene.keys(has_hint=self._play.game.slot.mode.has_hints),
            *self._messages_and_choices(high_score),
        )

    def _note_game_to_share(self) -> None:
        game = self._play.game
        if game.slot.day and (game.is_over or game.attempt.biggest >= game.setup.goal):
            self.game_to_share = game

    def _messages_and_choices(self, high_score: int) -> tuple[list[Message], list[Labelled]]:
        game = self._play.game
        if self._question:
            return scene.question(self._question)
        if ending := self._play.ending:
            return [*scene.ending(ending, high_score), *self._notices], scene.ending_choices(game)
        shown = [*self._reply, *self._notices]
        if not shown and game.setup.rules is CASCADE and not game.is_begun:
            shown = [Message(_(CASCADE_RULES), Tone.QUIET)]
        return shown, []

    def _answer(self, question: Question, key: Command | Key) -> None:
        """Other keys leave the question open, since they may be left over from play."""
        if key in (Key.YES, Key.NO):
            self._question = None
        if key is Key.YES:
            self._follow(self._play.agree(question))

    def _follow(self, events: list[Event]) -> None:
        match events:
            case []:
                pass
            case [*_earlier, Question() as question]:
                self._question = question
            case [HintWanted() as wanted]:
                self._give_hint(wanted)
            case [Blocked()]:
                self._reply = [Message(_("That move changes nothing."), Tone.QUIET)]
            case [Moved(), *earned]:
                self._reply = []
                self._notices = {notice: moves - 1 for notice, moves in self._notices.items() if moves > 1}
                self._notice(scene.cheers(earned, self._play.game))
            case _:
                self._reply, self._notices = [], {}

    def _notice(self, notices: list[Message]) -> None:
        self._notices |= dict.fromkeys(notices, NOTICE_MOVES)

    def _give_hint(self, wanted: HintWanted) -> None:
        # The first screen does not need the coach.
        from twenty48.bots.bundled import coach_for
        from twenty48.coach.steps import finish
        from twenty48.coach.wording import hint_line

        setup = wanted.game.setup
        advice = finish(coach_for(setup.rules, setup.size).advise(wanted.game.position.cells))
        # The game is marked only now, so that a coach that failed to load costs it nothing.
        if self._play.take_hint(wanted):
            self._reply = [Message(hint_line(advice), Tone.CHEER)] if advice.move else []
