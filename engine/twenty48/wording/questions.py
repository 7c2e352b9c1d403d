"""The words of each question that the engine asks."""

from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.play.events import Ask, Question
from twenty48.wording.names import game_line


class QuestionWords(NamedTuple):
    title: str
    lines: tuple[str, ...]
    yes: str


def question_words(question: Question) -> QuestionWords:
    game = game_line(question.game)
    match question.ask:
        case Ask.GIVE_UP if question.game.is_over:
            detail = _("A new game will replace this win. Share it first if you want to keep it.")
            return QuestionWords(_("Start again?"), (game, detail), _("New game"))
        case Ask.GIVE_UP:
            detail = _("It is not finished, and a new game will replace it.")
            return QuestionWords(_("Give up this game?"), (game, detail), _("New game"))
        case Ask.MAKE_ROOM:
            limit = question.game.slot.mode.kept
            detail = _("It has to make room for this one. The limit on kept games is {limit}.", limit=limit)
            title = _("Give up another game?")
            # Translators: a button that gives up an unfinished game.
            return QuestionWords(title, (game, detail), _("Give it up"))
        case Ask.TAKE_HINT:
            detail = _(
                "You keep all that you have earned so far. After a hint, this game just won’t count "
                "toward your best score or achievements."
            )
            return QuestionWords(_("Take a hint?"), (detail,), _("Hint"))
