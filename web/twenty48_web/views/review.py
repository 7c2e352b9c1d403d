"""The coach's review of a game."""

from collections import Counter

from twenty48.coach.review import Grade, Mistake, Review
from twenty48.i18n.text import N_, _, formats, number
from twenty48.rules.board import Cells
from twenty48.wording.names import DIRECTIONS
from twenty48_web.views.actions import Action, Choice
from twenty48_web.views.board import board_picture
from twenty48_web.views.charts import line_chart
from twenty48_web.views.parts import busy, button, figures, section, sheet
from twenty48_web.views.replay import move_counter, move_slider
from twenty48_web.views.tree import Tree, h

BACK = Action("back")
INSPECT = Choice("inspect", int)
PRACTISE = Choice("practise", int)

_GRADES = {
    # Translators: the grade of a move.
    Grade.BEST: N_("Best move"),
    # Translators: the grade of a move.
    Grade.GOOD: N_("Good move"),
    # Translators: the grade of a move that is a little worse than the best.
    Grade.INACCURACY: N_("Inaccuracy"),
    # Translators: the grade of a move.
    Grade.MISTAKE: N_("Mistake"),
    # Translators: the grade of a move that was the only one possible.
    Grade.FORCED: N_("Only move"),
}


def thinking_screen(share: float) -> Tree:
    return sheet(
        _("Review"), h("div.card", busy(_("The coach is thinking…"), share), button(_("Cancel"), BACK))
    )


def review_screen(review: Review, move: int, cells: Cells, played: str) -> Tree:
    """`move` is the number of the move on show, which was `played` on `cells`."""
    counts = Counter(review.grades)
    total = len(review.grades)
    if not total:
        return sheet(_("Review"), h("p.lead", _("This game has no moves yet.")))
    title = _("Strength of the position")
    pinned = [mistake.position.moves for mistake in review.costliest]
    mistakes = [_mistake(rank, mistake, total) for rank, mistake in enumerate(review.costliest)]
    return sheet(
        _("Review"),
        h(
            "div.card.accuracy",
            h("p", h("b", formats().percent(review.accuracy), id="accuracy"), " ", _("Accuracy")),
            figures((_(label), number(counts[grade])) for grade, label in _GRADES.items()),
        ),
        section(title, line_chart(title, review.strength, pinned)),
        section(_("Costliest moves"), *mistakes) if mistakes else None,
        section(
            _("Every move"),
            move_slider(INSPECT, move, 1, total),
            h("div", _graded_move(review, move, cells, played), id="graded", aria_live="polite"),
        ),
    )


def _graded_move(review: Review, move: int, cells: Cells, played: str) -> Tree:
    words = h(
        "div",
        h("p.strong", _(_GRADES[review.grades[move - 1]])),
        h("p.muted", move_counter(move, len(review.grades))),
        h("p.muted", _played_words(played)),
    )
    return h("div.tip", board_picture(cells, played), words)


def _played_words(move: str) -> str:
    return _("Played: {direction}", direction=_(DIRECTIONS[move]))


def _mistake(rank: int, mistake: Mistake, total: int) -> Tree:
    cells, _score, moves = mistake.position
    better = _("Better: {direction}", direction=_(DIRECTIONS[mistake.better]))
    return h(
        "div.mistake",
        h("h3", h("b.pin", str(rank + 1)), " ", move_counter(moves + 1, total)),
        h(
            "div.pair",
            h(
                "figure.worse",
                board_picture(cells, mistake.played),
                h("figcaption", _played_words(mistake.played)),
            ),
            h("figure", board_picture(cells, mistake.better, described=False), h("figcaption", better)),
        ),
        button(_("Try from here"), PRACTISE(moves)),
    )
