"""The sentences for a game's ending, for the engine's questions and for trouble with saving."""

from collections.abc import Sequence
from typing import NamedTuple

from twenty48.i18n.text import N_, _, number
from twenty48.play import events
from twenty48.play.events import Ask, Ending, Event, Question
from twenty48.play.names import SCHEME_NAMES, achievement_name, category_name, game_line, no_undo_words
from twenty48.settings import SCHEMES
from twenty48.storage.entries import Trouble

_PRIZES = {
    "crown": N_("You earned a crown!"),
    "pumpkin": N_("You earned a pumpkin!"),
    "present": N_("You earned a present!"),
}


class Headline(NamedTuple):
    words: str
    symbol: str = "star"
    """The picture that the page puts beside the words."""


class EndingWords(NamedTuple):
    title: str
    headlines: list[Headline]
    figures: list[tuple[str, str]]


def goal_title(tile: int) -> str:
    # Translators: {tile} is the number on a tile, such as 2048.
    return _("You made {tile}!", tile=str(tile))


def ending_words(ending: Ending, best_label: str) -> EndingWords:
    game, goal = ending.game, goal_title(ending.game.setup.goal)
    headlines = []
    if game.last_move_made_goal and not game.is_won:
        headlines.append(Headline(goal))
    if ending.prize:
        headlines.append(prize_headline(ending.prize))
    # A day's first game always sets its best, which is nothing to cheer.
    if ending.set_the_best and not game.slot.day:
        is_final = ending.best == game.position.score
        headlines.append(
            Headline(_("A new best score!") if is_final else _("This game set your best score!"))
        )
    if not game.attempt.undos_used:
        headlines.append(Headline(no_undo_words(), "check"))
    if game.attempt.hinted:
        headlines.append(Headline(_("With hints"), "bulb"))
    if game.beats_rival:
        headlines.append(Headline(beaten_line(game.attempt.rival), "flag"))
    return EndingWords(goal if game.is_won else _("No more moves"), headlines, _figures(ending, best_label))


def prize_headline(prize: str) -> Headline:
    return Headline(_(_PRIZES[prize]), prize)


def cheers(happened: Sequence[Event]) -> list[Headline]:
    """The words for all that deserves a cheer, but no pause in play. Nothing is said twice."""
    kinds = set(map(type, happened))
    is_over, has_box = Ending in kinds, bool(kinds & {Ending, events.GoalReached})
    headlines = []
    for event in happened:
        match event:
            case events.BiggerTile(tile, is_past_goal=True) if events.FirstTile not in kinds:
                headlines.append(Headline(goal_title(tile)))
            case events.FirstTile(tile, category):
                # Translators: such as "4×4: your first 1024!". {tile} is the number on a tile.
                words = _("{board}: your first {tile}!", board=category_name(category), tile=str(tile))
                headlines.append(Headline(words, "trophy"))
            case events.Starred() if not has_box:
                headlines.append(Headline(_("You earned a star!")))
            case events.Crowned(prize) if not has_box:
                headlines.append(prize_headline(prize))
            case events.RivalPassed(score) if not is_over:
                headlines.append(Headline(beaten_line(score), "flag"))
            case events.Achieved(achievement):
                headlines.append(Headline(_("Achievement: {name}", name=achievement_name(achievement))))
            case events.Unlocked(scheme):
                words = _("New theme unlocked: {name}", name=_(SCHEME_NAMES[scheme]))
                headlines.append(Headline(words, SCHEMES[scheme] or "star"))
    return headlines


def beaten_line(score: int) -> str:
    # Translators: takes the place of "Score to beat" once the player has passed that score.
    return _("Score beaten: {score}", score=score)


def _figures(ending: Ending, best_label: str) -> list[tuple[str, str]]:
    cells, score, _moves = ending.game.position
    figures = [(_("Score"), number(score))]
    if (rival := ending.game.attempt.rival) and not ending.game.beats_rival:
        figures.append((_("Score to beat"), number(rival)))
    if ending.best is not None:
        figures.append((best_label, number(ending.best)))
    return [*figures, (_("Biggest tile"), str(max(cells)))]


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
        case Ask.UNDO_AFTER_REVIEW:
            detail = _(
                "You have seen this game’s review, so playing on counts as a hint. You keep all that "
                "you have earned so far, but it will set no more records."
            )
            return QuestionWords(_("Undo and play on?"), (detail,), _("Undo"))


TROUBLES = {
    Trouble.CANNOT_SAVE: N_("The game cannot save here: storage is blocked or full. You can still play."),
    Trouble.REPLAYS_LOST: N_("Storage is full, so some replays could not be kept."),
    Trouble.DAMAGED: N_("Part of your save was damaged and has been set aside. The rest is safe."),
    Trouble.TOO_NEW: N_(
        "Your save comes from a newer Twenty48. Update the game; until then nothing is saved."
    ),
}
