"""A lesson: its example, its drills, and the dialog at its end."""

from typing import NamedTuple

from twenty48.i18n.text import _, number
from twenty48.learn.course import DRILLS_IN_A_LESSON, Lesson
from twenty48.learn.drills import SIZE, Aim, Drill, Outcome
from twenty48.learn.wording import goal_line, lesson_advice, lesson_title
from twenty48.play.mascot import Mood
from twenty48.play.wording import goal_title
from twenty48.rules.board import Cells
from twenty48_web.components.board.layout import tool
from twenty48_web.components.board.view import live_board, lone_tile
from twenty48_web.components.controls import button, control, dialog, guard_switch
from twenty48_web.components.hint import move_arrow
from twenty48_web.components.zip import zip_figure
from twenty48_web.features.learn.exercise import (
    Extras,
    Remark,
    exercise_head,
    exercise_screen,
    main_button,
    next_button,
)
from twenty48_web.markup.actions import HINT, MENU, MOVE, NEW_GAME, UNDO, Action, Choice
from twenty48_web.markup.tree import Tree, h

CHOOSE_STEP = Choice("choose_step", int)
NEXT_LESSON = Action("next_lesson")
PLAY_A_GAME = Action("play_a_game")


class LessonModel(NamedTuple):
    lesson: Lesson
    step: int
    """0 is the example, and the drills follow."""
    drills_passed: int
    cells: Cells
    remark: Remark
    arrow: str | None
    can_undo: bool
    extras: Extras


class DoneModel(NamedTuple):
    lesson: Lesson
    next_lesson: Lesson | None
    """None if a real game comes next."""
    has_guard: bool
    has_zip: bool


def example_screen(model: LessonModel, is_at_mistake: bool) -> Tree:
    brief = h("div.brief", h("p.advice-line", lesson_advice(model.lesson), id="brief"))
    if model.arrow:
        # Translators: a button that plays the move that the arrow shows.
        main = button(_("Show me"), MOVE(model.arrow), symbol="play")
    else:
        main = main_button(_("Undo"), UNDO, "undo") if is_at_mistake else next_button()
    arrow = [move_arrow(model.arrow, SIZE)] if model.arrow else []
    board = live_board(model.cells, [h("span.mistaken" if is_at_mistake else "span", *arrow)])
    return exercise_screen(_head(model), brief, board, model.remark, [main], model.extras)


def drill_screen(model: LessonModel, drill: Drill, moves_left: int) -> Tree:
    # Translators: how many moves remain. It is not the direction.
    count = _("Moves left: {count}", count=moves_left)
    if drill.aim is Aim.CLEAR:
        # Translators: how many tiles are on the board now.
        tiles = _("Tiles: {count}", count=len(model.cells) - model.cells.count(0))
        count = f"{tiles} · {count}"
    brief = h(
        "div.brief",
        lone_tile(drill.target) if drill.aim is not Aim.CLEAR else None,
        h("p.words", h("b", goal_line(drill), id="brief"), h("small.muted", count, id="moves-left")),
    )
    marks = [h("span.goal-row")] if drill.aim is Aim.FILL else []
    marks += [move_arrow(model.arrow, SIZE)] if model.arrow else []
    board = live_board(model.cells, marks)
    return exercise_screen(_head(model), brief, board, model.remark, _drill_buttons(model), model.extras)


def done_dialog(model: DoneModel) -> Tree:
    title, figure = _("Lesson done!"), zip_figure(Mood.PROUD) if model.has_zip else None
    if model.lesson is Lesson.FINISH:
        title, figure = goal_title(2048), lone_tile(2048)
    if model.next_lesson:
        # Translators: {lesson} is a lesson's title, such as "Keep your corner".
        go_on = button(_("Next: {lesson}", lesson=lesson_title(model.next_lesson)), NEXT_LESSON, ".primary")
    else:
        go_on = button(_("Play"), PLAY_A_GAME, ".primary", "play")
    return dialog(
        title,
        h("div.trophy", figure) if figure else None,
        None if model.next_lesson else h("p", _("Now try it in a real game.")),
        guard_switch(model.has_guard) if model.lesson is Lesson.CORNER else None,
        h("div.actions", go_on),
        h("div.extras", button(_("All lessons"), MENU, ".quiet")),
    )


def _head(model: LessonModel) -> Tree:
    steps = (_step(model, step) for step in range(DRILLS_IN_A_LESSON + 1))
    return exercise_head(lesson_title(model.lesson), h("div.steps", *steps))


def _step(model: LessonModel, step: int) -> Tree:
    is_behind = step <= model.drills_passed and bool(model.step or model.drills_passed)
    return control(
        ".passed" if is_behind else "",
        CHOOSE_STEP(step),
        # Translators: a drill is a short exercise in a lesson, and the example comes before the drills.
        aria_label=_("Drill {number}", number=number(step)) if step else _("Example"),
        aria_current="step" if step == model.step else None,
        aria_disabled=step > model.drills_passed + 1,
    )


def _drill_buttons(model: LessonModel) -> list[Tree]:
    match model.remark.verdict.outcome:
        case Outcome.GOES_ON:
            return [
                tool(_("Try again"), "restart", NEW_GAME),
                tool(_("Hint"), "bulb", HINT),
                tool(_("Undo"), "undo", UNDO, aria_disabled=not model.can_undo),
            ]
        case Outcome.PASSED:
            return [next_button()]
        case Outcome.OUT_OF_MOVES:
            return [button(_("Undo"), UNDO, symbol="undo"), main_button(_("Try again"), NEW_GAME, "restart")]
        case Outcome.FAULT | Outcome.STUCK:
            return [button(_("Try again"), NEW_GAME, symbol="restart"), main_button(_("Undo"), UNDO, "undo")]
