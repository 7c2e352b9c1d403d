"""Learn: the lessons, your moments, your progress, and the ways to the sandbox and the coach's game."""

from collections.abc import Callable
from typing import NamedTuple

from twenty48.coach.habits import Habit
from twenty48.coach.wording import habit_title
from twenty48.i18n.text import _, formats, ngettext, number
from twenty48.learn.course import DRILLS_IN_A_LESSON, Course, Lesson
from twenty48.learn.drills import lesson_of
from twenty48.learn.exercises import EXAMPLES
from twenty48.learn.progress import Stretch
from twenty48.learn.wording import lesson_title
from twenty48.sharing.links import Link, Place, ToLesson, format_link
from twenty48_web.components.board.view import board_picture
from twenty48_web.components.controls import icon, link, section, sheet
from twenty48_web.components.phrases import learn_title, lessons_done_line
from twenty48_web.features.learn.moments import moments_title, unsolved_line
from twenty48_web.markup.tree import Child, Tree, h

_HABITS_IN_THE_TABLE = (Habit.CHAIN, Habit.ESCAPE, Habit.SAFE)
"""The corner has a row of its own. The others are finer points, which even the coach often passes over."""


class LearnModel(NamedTuple):
    course: Course
    unsolved: int
    """Of the player's moments."""
    stretches: tuple[Stretch, ...]
    is_counting: bool
    """Whether games are still being looked through."""


def learn_screen(model: LearnModel) -> Tree:
    course = model.course
    lessons = h("ol.entries", *(_lesson(course, place, lesson) for place, lesson in enumerate(Lesson, 1)))
    head = h("div.card-head", h("h2", _("Lessons")), h("p.muted", lessons_done_line(course.lessons_done)))
    return sheet(
        learn_title(),
        _next_lesson(course.next_lesson, course) if course.next_lesson else None,
        h("section.card", head, lessons),
        h("nav.card", _places(model.unsolved)),
        section(_("Your progress"), *_progress(model)),
    )


def _next_lesson(lesson: Lesson, course: Course) -> Tree:
    # Translators: leads to the first lesson.
    words = h("b", _("Continue") if course.passed else _("Start here")), h("small", lesson_title(lesson))
    picture = board_picture(EXAMPLES[lesson].cells, described=False)
    return h(
        "a.button.primary.feature.next-lesson", h("span.words", *words), picture, href=_to(ToLesson(lesson))
    )


def _lesson(course: Course, place: int, lesson: Lesson) -> Tree:
    passed = course.drills_passed(lesson)
    badge = h("span.entry-mark.done", icon("check")) if course.is_done(lesson) else None
    dots = h(
        "span.dots",
        *(h("i.on" if drill < passed else "i") for drill in range(DRILLS_IN_A_LESSON)),
        role="img",
        aria_label=_("{part} of {whole}", part=passed, whole=DRILLS_IN_A_LESSON),
    )
    badge = badge or h("span.entry-mark", number(place), aria_hidden=True)
    return _entry(ToLesson(lesson), badge, lesson_title(lesson), end=dots)


def _places(unsolved: int) -> Tree:
    about_moments = (
        unsolved_line(unsolved) if unsolved else _("Review a game, and its turning point waits here.")
    )
    return h(
        "ul.entries",
        _entry(Place.MOMENTS if unsolved else None, _mark("flag"), moments_title(), about_moments),
        _entry(Place.SANDBOX, _mark("pencil"), _("Sandbox"), _("Set up any board, and undo freely.")),
        _entry(Place.WATCH, _mark("play"), _("Watch the coach play")),
    )


def _mark(symbol: str) -> Tree:
    return h("span.entry-mark", icon(symbol))


def _entry(to: Link | None, mark: Tree, title: str, note: str = "", end: Child = None) -> Tree:
    words = h("span.words", h("b", title), h("small.muted", note) if note else None)
    if to is None:
        return h("li", h("div.entry", mark, words))
    return h("li", h("a.entry", mark, words, end or icon("forward", ".mirrors"), href=_to(to)))


def _to(to: Link) -> str:
    return f"#{format_link(to)}"


def _progress(model: LearnModel) -> list[Tree]:
    if not model.stretches:
        return [
            h(
                "p.muted",
                _("Loading…") if model.is_counting else _("Finish a 4×4 game to see your habits here."),
            )
        ]
    latest, *earlier = model.stretches

    def row(label: str, figure: Callable[[Stretch], str]) -> Tree:
        return h("tr", h("th", label, scope="row"), *(h("td", figure(each)) for each in model.stretches))

    headings = [ngettext("Last {count} game", "Last {count} games", len(latest.reports))]
    # Translators: heads the figures of the games that came before the last ten.
    headings += [_("Before") for _stretch in earlier]
    table = h(
        "table.habits",
        h("thead", h("tr", h("td"), *(h("th", words, scope="col") for words in headings))),
        h(
            "tbody",
            row(_("Biggest tile"), lambda stretch: str(stretch.biggest_tile)),
            # Translators: followed by a count of games, such as "7 of 10".
            row(_("Corner kept"), _corners_kept),
            *(row(habit_title(habit), _share_kept(habit)) for habit in _HABITS_IN_THE_TABLE),
        ),
    )
    lesson = lesson_of(latest.habit_to_work_on)
    return [
        table,
        h("p.fine", _("A percentage tells how often you kept a habit when you had the choice.")),
        link(_("Next time: {habit}", habit=lesson_title(lesson)), ToLesson(lesson), symbol="bulb"),
    ]


def _corners_kept(stretch: Stretch) -> str:
    return _("{part} of {whole}", part=stretch.corners_kept, whole=len(stretch.reports))


def _share_kept(habit: Habit) -> Callable[[Stretch], str]:
    return lambda stretch: "–" if (share := stretch.share_kept(habit)) is None else formats().percent(share)
