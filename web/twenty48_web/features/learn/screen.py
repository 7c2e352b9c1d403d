"""Learn: the lessons, your progress, and the ways to your moments, the sandbox and the coach's game."""

from twenty48.coach.habits import Habit
from twenty48.coach.wording import habit_title
from twenty48.i18n.text import _, formats, ngettext, number
from twenty48.learn.course import (
    AFTER_2048,
    BASICS,
    COURSE,
    DRILLS_IN_A_LESSON,
    Course,
    Lesson,
    Part,
    part_for,
)
from twenty48.learn.lessons import EXAMPLES, lesson_title
from twenty48.learn.moments import moments_title, unsolved_line, unsolved_moments
from twenty48.learn.progress import REPORTS, SHOWN_HABITS, Reports, lesson_to_take, share_kept, write_reports
from twenty48.sharing.links import Link, Place, ToLesson, format_link
from twenty48_web.components.board.view import board_picture
from twenty48_web.components.controls import icon, link, section, sheet
from twenty48_web.components.phrases import after_2048_title, learn_title, lessons_done_line
from twenty48_web.markup.tree import Child, Tree, View, h, view
from twenty48_web.shell.screen import Screen
from twenty48_web.shell.tasks import in_slices

_GAMES_IN_A_COLUMN = 10


class LearnScreen(Screen):
    _is_loading = True

    def view(self) -> View:
        profile = self.profile
        course, unsolved = profile.read(COURSE), len(unsolved_moments(profile))
        return view(
            _learn_screen, course, part_for(profile), unsolved, profile.read(REPORTS), self._is_loading
        )

    def enter(self) -> None:
        self.shell.tasks.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        """A game has no report yet if its screen was left at once, or if it was played in the terminal."""
        await in_slices(write_reports(self.profile))
        self._is_loading = False


def _learn_screen(course: Course, part: Part, unsolved: int, reports: Reports, is_loading: bool) -> Tree:
    no_reports = _("Loading…") if is_loading else _("Finish a 4×4 game to see your habits here.")
    return sheet(
        learn_title(),
        _next_lesson(course, part),
        _lessons(course, part),
        h("nav.card", _places(unsolved)),
        section(_("Your progress"), *(_progress(reports) if reports else [h("p.muted", no_reports)])),
        _lessons(course, AFTER_2048 if part is BASICS else BASICS),
    )


def _next_lesson(course: Course, part: Part) -> Child:
    if not (lesson := course.next_lesson(part)):
        return None
    # Translators: leads to the first lesson.
    start = _("Start here") if part is BASICS else after_2048_title()
    is_begun = any(map(course.drills_passed, part))
    words = h("b", _("Continue") if is_begun else start), h("small", lesson_title(lesson))
    face = h("span.words", *words), board_picture(EXAMPLES[lesson].cells, described=False)
    return h("a.button.primary.feature.next-lesson", *face, href=f"#{format_link(ToLesson(lesson))}")


def _lessons(course: Course, part: Part) -> Tree:
    title = h("h2", _("Lessons") if part is BASICS else after_2048_title())
    head = h("div.card-head", title, h("p.muted", lessons_done_line(course, part)))
    lessons = (_lesson(course, place, lesson) for place, lesson in enumerate(part, 1))
    return h("section.card", head, h("ol.entries", *lessons))


def _lesson(course: Course, place: int, lesson: Lesson) -> Tree:
    passed = course.drills_passed(lesson)
    dots = h(
        "span.dots",
        *(h("i.on" if drill < passed else "i") for drill in range(DRILLS_IN_A_LESSON)),
        role="img",
        aria_label=_("{part} of {whole}", part=passed, whole=DRILLS_IN_A_LESSON),
    )
    mark = h("span.entry-mark", number(place), aria_hidden=True)
    if course.is_done(lesson):
        mark = h("span.entry-mark.done", icon("check"))
    return _entry(ToLesson(lesson), mark, lesson_title(lesson), end=dots)


def _places(unsolved: int) -> Tree:
    moments = unsolved_line(unsolved) if unsolved else _("Review a game, and its turning point waits here.")
    return h(
        "ul.entries",
        _entry(Place.MOMENTS if unsolved else None, _mark("flag"), moments_title(), moments),
        _entry(Place.SANDBOX, _mark("pencil"), _("Sandbox"), _("Set up any board, and undo freely.")),
        _entry(Place.LAB, _mark("code"), _("Write a bot"), _("Teach Python to play, step by step.")),
        _entry(Place.WATCH, _mark("play"), _("Watch the coach play")),
    )


def _mark(symbol: str) -> Tree:
    return h("span.entry-mark", icon(symbol))


def _entry(to: Link | None, mark: Tree, title: str, note: str = "", end: Child = None) -> Tree:
    words = h("span.words", h("b", title), h("small.muted", note) if note else None)
    if to is None:
        return h("li", h("div.entry", mark, words))
    return h("li", h("a.entry", mark, words, end or icon("forward", ".mirrors"), href=f"#{format_link(to)}"))


def _progress(reports: Reports) -> list[Child]:
    """The latest games in one column, and those before them in another."""
    latest, earlier = reports[:_GAMES_IN_A_COLUMN], reports[_GAMES_IN_A_COLUMN:]
    columns = [latest, earlier] if earlier else [latest]
    last = (
        _("Last game")
        if len(latest) == 1
        else ngettext("Last {count} game", "Last {count} games", len(latest))
    )
    # Translators: heads the figures of the games that came before the last ten.
    headings = [h("th", words, scope="col") for words in [last, _("Before")][: len(columns)]]
    rows = {_("Biggest tile"): [str(max(report.tile for report in games)) for games in columns]}
    for habit in SHOWN_HABITS:
        # Translators: followed by a count of games, such as "7 of 10".
        label = _("Corner kept") if habit is Habit.CORNER else habit_title(habit)
        rows[label] = [_figure(games, habit) for games in columns]
    body = (h("tr", h("th", label, scope="row"), *(h("td", each) for each in rows[label])) for label in rows)
    lesson = lesson_to_take(latest)
    return [
        h("table.habits", h("thead", h("tr", h("td"), *headings)), h("tbody", *body)),
        h("p.fine", _("A percentage tells how often you kept a habit when you had the choice.")),
        lesson and link(_("Next time: {habit}", habit=lesson_title(lesson)), ToLesson(lesson), symbol="bulb"),
    ]


def _figure(games: Reports, habit: Habit) -> str:
    if habit is Habit.CORNER:
        return _("{part} of {whole}", part=sum(game.kept_corner for game in games), whole=len(games))
    share = share_kept(games, habit)
    return "–" if share is None else formats().percent(share)
