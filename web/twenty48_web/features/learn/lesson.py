"""A lesson: an example to follow, and then its drills."""

from twenty48.learn.course import COURSE, DRILLS_IN_A_LESSON, Course, Lesson
from twenty48.learn.drills import Outcome, Verdict, drills_of
from twenty48.learn.lessons import EXAMPLES, DrillAttempt, Walkthrough
from twenty48.rules.position import Motion
from twenty48.sharing.links import Place
from twenty48_web.components.board.speech import move_aloud
from twenty48_web.components.controls import FLIP_GUARD
from twenty48_web.features.learn import lesson_view as views
from twenty48_web.markup.actions import BACK, HINT, MOVE, NEW_GAME, READ_BOARD, READ_ROW, UNDO
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.board import Board
from twenty48_web.shell.screen import Screen, Shell


class LessonScreen(Screen):
    keys = (MOVE, UNDO, NEW_GAME, HINT, BACK, READ_BOARD, READ_ROW)
    parent = Place.LEARN
    takes_swipes = True
    is_lively = True

    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell)
        self._lesson = lesson
        # A lesson that was left half way goes on from there. One that is done starts over.
        self._step = self._drills_passed + 1 if 0 < self._drills_passed < DRILLS_IN_A_LESSON else 0
        self._exercise = self._new_exercise()
        self._board = Board(self, lambda: self._exercise.history.position)
        self.on_choice(MOVE, self._move)
        self.on(UNDO, self._undo)
        self.on(NEW_GAME, lambda: self._open_step(self._step))
        self.on(HINT, self._give_hint)
        self.on(views.GO_ON, self._go_on)
        self.on_choice(views.CHOOSE_STEP, self._open_step)
        self.on(FLIP_GUARD, self._flip_guard)

    def view(self) -> View:
        exercise = self._exercise
        model = views.LessonModel(
            self._lesson,
            self._step,
            self._drills_passed,
            exercise.history.position,
            exercise.verdict,
            exercise.line,
            exercise.arrow,
            self.profile.settings,
        )
        if isinstance(exercise, Walkthrough):
            return view(views.example_screen, model, exercise.is_at_mistake)
        return view(views.drill_screen, model, exercise.drill)

    @property
    def _drills_passed(self) -> int:
        return self.profile.read(COURSE).drills_passed(self._lesson)

    def _new_exercise(self) -> Walkthrough | DrillAttempt:
        if not self._step:
            return Walkthrough(EXAMPLES[self._lesson])
        return DrillAttempt(drills_of(self._lesson)[self._step - 1], self.session.host.random())

    def _open_step(self, step: int) -> None:
        if step <= self._drills_passed + 1:
            self._step = step
            self._exercise = self._new_exercise()
            self._board.redraw()
            self.shell.display.focus_board()
            self._board.read(self._exercise.brief)

    def _move(self, direction: str) -> None:
        exercise, line_before = self._exercise, self._exercise.line
        motion = exercise.move(direction)
        if not motion:
            self._board.lean(direction)
        elif exercise.verdict.outcome is Outcome.PASSED:
            self.profile.add(COURSE, Course({self._lesson: self._step}))
        self._board.play(motion)
        is_news = exercise.line != line_before or exercise.verdict != Verdict()
        if is_news or isinstance(exercise, Walkthrough):
            self._announce(motion)

    def _undo(self) -> None:
        if self._exercise.undo():
            self._board.show()
            self.shell.display.focus_board()
            self._board.read(self._exercise.line)

    def _give_hint(self) -> None:
        if isinstance(self._exercise, DrillAttempt):
            self._exercise.hint()
            self._announce()

    def _announce(self, motion: Motion | None = None) -> None:
        """Speaks the line under the board. If the board has stopped, Enter then presses the main button."""
        line = self._exercise.line
        self.shell.toasts.speak(f"{move_aloud(motion)} {line}" if motion else line)
        if self._exercise.verdict.outcome is not Outcome.GOES_ON:
            self.shell.draw()
            self.shell.display.bring_into_view(f"#{views.MAIN_BUTTON}")

    def _go_on(self) -> None:
        if self._step < DRILLS_IN_A_LESSON:
            self._open_step(self._step + 1)
        else:
            self.shell.dialogs.open("done", self._done_dialog())

    def _done_dialog(self) -> View:
        next_lesson = self.profile.read(COURSE).lesson_after(self._lesson)
        return view(views.done_dialog, self._lesson, next_lesson, self.profile.settings)

    def _flip_guard(self) -> None:
        self.profile.change_settings(corner_guard=not self.profile.settings.corner_guard)
        self.shell.dialogs.update(self._done_dialog())
