"""What a lesson shows: its example, its drills, and the dialog at its end."""

from typing import NamedTuple

from twenty48.i18n.text import _, number
from twenty48.learn.course import DRILLS_IN_A_LESSON, Lesson
from twenty48.learn.drills import SIZE, Aim, Drill, Outcome, Verdict
from twenty48.learn.lessons import EXAMPLES, goal_line, lesson_title
from twenty48.play.mascot import Mood
from twenty48.play.modes import board_slot
from twenty48.play.wording import goal_title
from twenty48.rules.position import Position
from twenty48.settings import Settings
from twenty48.sharing.links import Place, ToGame, ToLesson
from twenty48_web.components import controls
from twenty48_web.components.board.layout import arrows, play_layout, tool
from twenty48_web.components.board.view import live_board, lone_tile, move_arrow
from twenty48_web.components.controls import back_button, button, control, dialog, heading, icon, link
from twenty48_web.components.zip import zip_figure
from twenty48_web.markup.actions import HINT, MOVE, NEW_GAME, READ_BOARD, UNDO, Action, Choice
from twenty48_web.markup.tree import Child, Tree, h

GO_ON = Action("go_on")
CHOOSE_STEP = Choice("choose_step", int)
MAIN_BUTTON = "main-button"
"""The id of the button that takes the focus when the board stops taking moves."""


class LessonModel(NamedTuple):
    lesson: Lesson
    step: int
    """0 is the example, and the drills follow."""
    drills_passed: int
    position: Position
    verdict: Verdict
    line: str
    arrow: str | None
    settings: Settings


def example_screen(model: LessonModel, is_at_mistake: bool) -> Tree:
    brief = h("div.brief", h("p.advice-line", _(EXAMPLES[model.lesson].advice), id="brief"))
    if not model.arrow:
        return _screen(
            model, brief, [], [_main_button(_("Undo"), UNDO, "undo") if is_at_mistake else _next()]
        )
    arrow = h("span.mistaken" if is_at_mistake else "span", move_arrow(model.arrow, SIZE))
    # Translators: a button that plays the move that the arrow shows.
    return _screen(model, brief, [arrow], [button(_("Show me"), MOVE(model.arrow), symbol="play")])


def drill_screen(model: LessonModel, drill: Drill) -> Tree:
    # Translators: how many moves remain. It is not the direction.
    count = _("Moves left: {count}", count=drill.moves - model.position.moves)
    if drill.aim is Aim.CLEAR:
        # Translators: how many tiles are on the board now.
        tiles = _("Tiles: {count}", count=SIZE**2 - model.position.cells.count(0))
        count = f"{tiles} · {count}"
    brief = h(
        "div.brief",
        lone_tile(drill.target) if drill.aim is not Aim.CLEAR else None,
        h("p.words", h("b", goal_line(drill), id="brief"), h("small.muted", count, id="moves-left")),
    )
    marks = [h("span.goal-row")] if drill.aim is Aim.FILL else []
    marks += [move_arrow(model.arrow, SIZE)] if model.arrow else []
    return _screen(model, brief, marks, _drill_buttons(model))


def done_dialog(lesson: Lesson, next_lesson: Lesson | None, settings: Settings) -> Tree:
    title, figure = _("Lesson done!"), zip_figure(Mood.PROUD) if settings.zip else None
    if lesson in (Lesson.FINISH, Lesson.BEYOND):
        title, figure = goal_title(int(lesson.value)), lone_tile(int(lesson.value))
    if next_lesson:
        # Translators: {lesson} is a lesson's title, such as "Keep your corner".
        go_on = link(_("Next: {lesson}", lesson=lesson_title(next_lesson)), ToLesson(next_lesson), ".primary")
    else:
        go_on = link(_("Play"), ToGame(board_slot("classic-4")), ".primary", "play")
    return dialog(
        title,
        h("div.trophy", figure) if figure else None,
        None if next_lesson else h("p", _("Now try it in a real game.")),
        controls.guard_switch(settings.corner_guard) if lesson is Lesson.CORNER else None,
        h("div.actions", go_on),
        h("div.extras", link(_("All lessons"), Place.LEARN, ".quiet")),
    )


def _screen(model: LessonModel, brief: Tree, marks: list[Tree], buttons: list[Tree]) -> Tree:
    steps = h("div.steps", *(_step(model, step) for step in range(DRILLS_IN_A_LESSON + 1)))
    head = h("div.exercise-head", back_button(), h("div", heading(lesson_title(model.lesson)), steps))
    return play_layout(
        ".game.exercise",
        h("header.play-top", head, brief),
        live_board(model.position.cells, marks),
        _remark(model),
        arrows() if model.settings.arrows else None,
        h("div.exercise-buttons", *buttons),
        button(_("Read the board aloud"), READ_BOARD, ".on-focus"),
    )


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


def _remark(model: LessonModel) -> Tree:
    outcome, broken = model.verdict
    picture: Child
    if outcome is Outcome.PASSED:
        tone, picture = ".good", zip_figure(Mood.CHEERING) if model.settings.zip else icon("check")
    elif outcome is not Outcome.GOES_ON:
        tone, picture = ".bad", zip_figure(Mood.SORRY) if model.settings.zip else icon("info")
    else:
        tone, picture = (".wary", icon("info")) if broken else ("", None)
    return h(f"div.remark{tone}", picture, h("p", model.line, id="status"))


def _drill_buttons(model: LessonModel) -> list[Tree]:
    match model.verdict.outcome:
        case Outcome.GOES_ON:
            return [
                tool(_("Try again"), "restart", NEW_GAME),
                tool(_("Hint"), "bulb", HINT),
                tool(_("Undo"), "undo", UNDO, aria_disabled=not model.position.moves),
            ]
        case Outcome.PASSED:
            return [_next()]
        case Outcome.OUT_OF_MOVES:
            return [button(_("Undo"), UNDO, symbol="undo"), _main_button(_("Try again"), NEW_GAME, "restart")]
        case Outcome.FAULT | Outcome.STUCK:
            return [button(_("Try again"), NEW_GAME, symbol="restart"), _main_button(_("Undo"), UNDO, "undo")]


def _main_button(label: str, action: Action, symbol: str = "") -> Tree:
    return button(label, action, ".primary", symbol, id=MAIN_BUTTON)


def _next() -> Tree:
    # Translators: a button that goes on to the next exercise.
    return _main_button(_("Next"), GO_ON)
