"""The coach's review of a game."""

from typing import NamedTuple

from twenty48.coach.moments import Moment
from twenty48.coach.review import Plot, Review
from twenty48.coach.wording import best_move_line, fault_line
from twenty48.i18n.text import N_, _
from twenty48.learn import story
from twenty48.learn.drills import lesson_of
from twenty48.play.mascot import Mood
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup
from twenty48.settings import Settings
from twenty48.sharing.links import ToLesson, ToPosition
from twenty48_web.components.board.layout import arrows
from twenty48_web.components.board.view import board_picture, live_board
from twenty48_web.components.controls import button, control, guard_switch, icon, icon_button, link, sheet
from twenty48_web.components.hint import move_arrow
from twenty48_web.components.waiting import GO_BACK
from twenty48_web.components.zip import zip_figure
from twenty48_web.markup.actions import AGREE, Action, Choice
from twenty48_web.markup.tree import Child, Tree, h
from twenty48_web.shell.playback import move_counter, move_slider

TITLE = N_("Review")
SHOW_ANSWER = Action("show_answer")
FOLD = Action("fold")
INSPECT = Choice("inspect", int)
STEP = Choice("step", int)
NEXT_SLIP = Action("next_slip")

_MOODS = {Plot.WON: Mood.CHEERING, Plot.FAULTLESS: Mood.PROUD, Plot.UNLUCKY: Mood.SORRY}


class PuzzleModel(NamedTuple):
    moment: Moment
    tried: str | None
    answer: str | None
    """The good move that the player has found, or has been shown."""
    is_showing_try: bool


class MoveModel(NamedTuple):
    position: Position
    """Before the move."""
    played: str
    best: str
    slip: Moment | None
    total: int
    marked: tuple[int, ...]
    """The numbers of the slips that the slider shows."""


class ReviewModel(NamedTuple):
    review: Review
    setup: Setup
    puzzle: PuzzleModel | None
    move: MoveModel | None
    """None while every move is folded away."""
    offers_guard: bool
    settings: Settings


def warning_screen() -> Tree:
    warning = _(
        "You are still playing this game. After a review it counts as a game with hints, and sets no best."
    )
    answers = h("div.actions", button(_(TITLE), AGREE, ".primary"), button(_("Cancel"), GO_BACK))
    return sheet(_(TITLE), h("div.card", h("p", warning), answers))


def review_screen(model: ReviewModel) -> Tree:
    review, puzzle, settings = model.review, model.puzzle, model.settings
    if not review.best_moves:
        return sheet(_(TITLE), h("p.lead", _("This game has no moves yet.")))
    words = " ".join(filter(None, [story.praise_line(review), story.plot_line(review)]))
    speaker = zip_figure(_MOODS.get(review.plot, Mood.WAVING)) if settings.zip else None
    return sheet(
        _(TITLE),
        h(
            "div.review",
            h("div.story", speaker, h("p", words, id="story")),
            *(_puzzle(puzzle, has_arrows=settings.arrows) if puzzle else ()),
        ),
        _advice(model),
        _every_move(model),
    )


def puzzle_line(puzzle: PuzzleModel) -> str:
    if puzzle.tried:
        return story.verdict_line(puzzle.moment, puzzle.tried)
    if puzzle.answer:
        return story.answer_line(puzzle.moment)
    if puzzle.moment.was_best:
        return _("Can you find the best move again? Swipe to try.")
    return _("Can you find a better move? Swipe to try.")


def _puzzle(puzzle: PuzzleModel, *, has_arrows: bool) -> tuple[Tree, Tree]:
    moment, answer = puzzle.moment, puzzle.answer
    marks = [move_arrow(answer, moment.setup.size)] if answer and not puzzle.is_showing_try else []
    below: list[Child]
    if answer:
        below = [_outcomes(moment, answer), _play_on(moment.setup, moment.position.cells, ".primary")]
    else:
        # Translators: a button that gives away the answer.
        below = [arrows() if has_arrows else None, button(_("Show me"), SHOW_ANSWER, ".quiet", "bulb")]
    return (
        live_board(moment.position.cells, marks, view_only=bool(answer)),
        h("div.answer", h("p", puzzle_line(puzzle), id="status"), h("div", *below), id="answer", tabindex=-1),
    )


def _outcomes(moment: Moment, answer: str) -> Tree:
    """The boards after the two moves."""
    slid = moment.choice().slid

    def outcome(move: str, caption: str, style: str = "") -> Tree:
        label = h("figcaption", icon("arrow", f".points-{move}"), caption)
        return h(f"figure{style}", label, board_picture(slid[move]))

    if moment.was_best:
        boards = [outcome(moment.played, story.played_line(moment.played))]
    else:
        played = outcome(moment.played, story.played_line(moment.played), ".worse")
        boards = [played, outcome(answer, story.better_line(answer))]
    return h("div.outcomes", *boards, style=f"--size:{moment.setup.size}")


def _play_on(setup: Setup, cells: Cells, style: str) -> Tree:
    return link(_("Play on from here"), ToPosition(cells, setup.rules), style, "play")


def _advice(model: ReviewModel) -> Tree:
    habit, work_on = model.review.weakest_habit, story.work_on_line(model.review)
    return h(
        "div.card",
        link(work_on, ToLesson(lesson_of(habit)), symbol="bulb") if habit else None,
        guard_switch(model.settings.corner_guard) if model.offers_guard else None,
        hidden=not (work_on or model.offers_guard),
    )


def _every_move(model: ReviewModel) -> Tree:
    move = model.move
    fold = control(".fold", FOLD, _("Every move"), icon("forward"), aria_expanded=move is not None)
    if move is None:
        return h("section.card", h("h2", fold))
    figure = h(
        "p",
        h("b", story.accuracy_line(model.review), id="accuracy"),
        h("small.muted", story.accuracy_meaning(model.setup.size)),
    )
    picture = board_picture(move.position.cells, marks=[move_arrow(move.best, model.setup.size)])
    return h(
        "section.card",
        h("h2", fold),
        h("div.every-move", figure, picture, _move_controls(move), _move_words(move)),
        _play_on(model.setup, move.position.cells, ".quiet"),
    )


def _move_controls(move: MoveModel) -> Tree:
    marks = (h("i", style=f"left:{(number - 1) / max(move.total - 1, 1):.2%}") for number in move.marked)
    slider = move_slider(INSPECT, move.position.moves + 1, 1, move.total)
    return h(
        "div",
        h("div.slips", *marks, aria_hidden=True),
        slider,
        h(
            "div.transport",
            icon_button(_("Step back"), STEP(-1), "step-back"),
            # Translators: a button. A "slip" is a move that was a mistake.
            button(_("Next slip"), NEXT_SLIP) if move.marked else None,
            icon_button(_("Step forward"), STEP(1), "step-forward"),
        ),
        dir="ltr",
    )


def _move_words(move: MoveModel) -> Tree:
    verdict = best_move_line(move.best) if move.best == move.played else story.better_line(move.best)
    return h(
        "div.move-words",
        h("p.muted", move_counter(move.position.moves + 1, move.total)),
        h("p.strong", h("span", story.played_line(move.played)), " ", h("span", verdict)),
        h("p", fault_line(move.slip.habit) if move.slip else ""),
        id="graded",
        aria_live="polite",
    )
