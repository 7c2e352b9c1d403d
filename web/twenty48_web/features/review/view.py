"""What the review shows."""

from dataclasses import dataclass, replace

from twenty48.coach.review import Plot, Review
from twenty48.coach.wording import best_move_line, why_worse_line
from twenty48.i18n.text import N_, _
from twenty48.learn import story
from twenty48.learn.course import Lesson
from twenty48.play.mascot import Mood
from twenty48.rules.history import History
from twenty48.rules.position import Position
from twenty48.settings import Settings
from twenty48.sharing.links import ToLesson, ToPosition
from twenty48_web.components.board.view import board_picture, move_arrow
from twenty48_web.components.controls import button, control, guard_switch, icon, link, sheet
from twenty48_web.components.zip import zip_figure
from twenty48_web.features.review.find_the_move import PuzzleModel, puzzle_parts
from twenty48_web.markup.actions import AGREE, BACK, Action, Choice
from twenty48_web.markup.tree import Tree, h
from twenty48_web.shell.playback import move_counter, move_slider, step_buttons

TITLE = N_("Review")
FOLD = Action("fold")
INSPECT = Choice("inspect", int)
NEXT_SLIP = Action("next_slip")

_MOST_MARKED_SLIPS = 12
_MOODS = {Plot.WON: Mood.CHEERING, Plot.FAULTLESS: Mood.PROUD, Plot.UNLUCKY: Mood.SORRY}


@dataclass
class ReviewModel:
    """A finished review, and how far the player has come in it."""

    review: Review
    history: History
    """Its cursor stands before the move that "Every move" shows."""
    is_own: bool
    offers_guard: bool
    is_unfolded: bool
    puzzle: PuzzleModel | None = None

    @property
    def marked_slips(self) -> list[int]:
        return [slip.number for slip in self.review.worst_slips(_MOST_MARKED_SLIPS)]

    def fold(self) -> None:
        self.is_unfolded = not self.is_unfolded

    def inspect(self, number: int) -> None:
        self.history.seek(min(number, len(self.history.moves)) - 1)

    def step(self, moves: int) -> None:
        self.inspect(self.history.cursor + 1 + moves)

    def inspect_next_slip(self) -> None:
        """After the last slip comes the first again."""
        self.inspect(min(self.marked_slips, key=lambda slip: slip <= self.history.cursor + 1))

    def copy(self) -> "ReviewModel":
        return replace(self, history=self.history.copy())


def warning_screen() -> Tree:
    warning = _(
        "You are still playing this game. After a review it counts as a game with hints, and sets no best."
    )
    answers = h("div.actions", button(_(TITLE), AGREE, ".primary"), button(_("Cancel"), BACK))
    return sheet(_(TITLE), h("div.card", h("p", warning), answers), is_nested=True)


def review_screen(model: ReviewModel, settings: Settings) -> Tree:
    review, habit = model.review, model.review.weakest_habit
    if not review.best_moves:
        return sheet(_(TITLE), h("p.lead", _("This game has no moves yet.")), is_nested=True)
    words = f"{story.praise_line(review, is_own=model.is_own)} {story.plot_line(review)}".lstrip()
    speaker = zip_figure(_MOODS.get(review.plot, Mood.WAVING)) if settings.zip else None
    parts = [h("div.story", speaker, h("p", words, id="story"))]
    if model.puzzle:
        moment = model.puzzle.puzzle.moment
        play_on = _play_on(model, moment.position, moment.best, ".primary")
        parts += puzzle_parts(model.puzzle, play_on, has_arrows=settings.arrows)
    work_on = story.work_on_line(review, is_own=model.is_own)
    advice = h(
        "div.card",
        link(work_on, ToLesson(Lesson(habit)), symbol="bulb") if habit else None,
        guard_switch(settings.corner_guard) if model.offers_guard else None,
        hidden=not (habit or model.offers_guard),
    )
    fold = control(".fold", FOLD, _("Every move"), icon("forward"), aria_expanded=model.is_unfolded)
    every_move = h("section.card", h("h2", fold), *(_every_move(model) if model.is_unfolded else ()))
    return sheet(_(TITLE), h("div.review", *parts), advice, every_move, is_nested=True)


def _play_on(model: ReviewModel, position: Position, best: str, style: str) -> Tree:
    sandbox = ToPosition(position.cells, model.history.setup.rules, position.score, hint=best)
    return link(_("Play on from here"), sandbox, style, "play")


def _every_move(model: ReviewModel) -> list[Tree]:
    review, history, size = model.review, model.history, model.history.setup.size
    number, total = history.cursor + 1, len(history.moves)
    played, best = history.moves[history.cursor], review.best_moves[history.cursor]
    accuracy = h(
        "p",
        h("b", story.accuracy_line(review), id="accuracy"),
        h("small.muted", story.accuracy_meaning(size)),
    )
    picture = board_picture(history.position.cells, marks=[move_arrow(best, size)])
    verdict = best_move_line(best) if best == played else story.better_line(best)
    words = h(
        "div.move-words",
        h("p.muted", move_counter(number, total)),
        h("p.strong", h("span", story.played_line(played)), " ", h("span", verdict)),
        h("p", next((why_worse_line(slip, played) for slip in review.slips if slip.number == number), "")),
        id="graded",
        aria_live="polite",
    )
    controls = _move_controls(number, total, model.marked_slips)
    return [
        h("div.every-move", accuracy, picture, controls, words),
        _play_on(model, history.position, best, ".quiet"),
    ]


def _move_controls(number: int, total: int, slips: list[int]) -> Tree:
    marks = (h("i", style=f"left:{(slip - 1) / max(total - 1, 1):.2%}") for slip in slips)
    back, forward = step_buttons()
    # Translators: a button. A "slip" is a move that was a mistake.
    next_slip = button(_("Next slip"), NEXT_SLIP) if slips else None
    return h(
        "div",
        h("div.slips", *marks, aria_hidden=True),
        move_slider(INSPECT, number, 1, total),
        h("div.transport", back, next_slip, forward),
        dir="ltr",
    )
