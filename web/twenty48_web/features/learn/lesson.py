"""A lesson: an example to follow, and then its drills."""

from twenty48.learn.course import COURSE, DRILLS_IN_A_LESSON, Course, Lesson
from twenty48.learn.drills import Outcome, drills_of
from twenty48.learn.exercises import EXAMPLES, DrillAttempt, Walkthrough
from twenty48.learn.wording import arrow_line, drill_line, goal_line, lesson_advice, showing_line
from twenty48.play.session import Session
from twenty48.play.slots import board_slot
from twenty48.sharing.links import ToGame, ToLesson
from twenty48_web.components.board.speech import rows_aloud
from twenty48_web.components.controls import FLIP_GUARD
from twenty48_web.features.learn import lesson_view as views
from twenty48_web.features.learn.exercise import GO_ON, ExerciseScreen, Remark
from twenty48_web.markup.actions import HINT, MENU, MOVE, NEW_GAME, READ_BOARD, READ_ROW, UNDO
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import Shell


class LessonScreen(ExerciseScreen):
    keys = (MOVE, UNDO, NEW_GAME, HINT, MENU, READ_BOARD, READ_ROW)

    def __init__(self, shell: Shell, session: Session, lesson: Lesson) -> None:
        self._lesson = lesson
        self._random = session.host.random
        # A lesson that was left half way goes on from there. One that is done starts over.
        passed = session.profile.read(COURSE).drills_passed(lesson)
        self._step = passed + 1 if 0 < passed < DRILLS_IN_A_LESSON else 0
        self._exercise = self._new_exercise()
        self._hint: str | None = None
        super().__init__(shell, session.profile, self._exercise.trail)
        self.on_choice(MOVE, self._move)
        self.on(UNDO, self._undo)
        self.on(NEW_GAME, lambda: self._open_step(self._step))
        self.on(HINT, self._give_hint)
        self.on(GO_ON, self._go_on)
        self.on_choice(views.CHOOSE_STEP, self._open_step)
        self.on(FLIP_GUARD, self._flip_guard)
        self.on(views.NEXT_LESSON, self._open_next_lesson)
        self.on(views.PLAY_A_GAME, lambda: shell.router.go(ToGame(board_slot("classic-4"))))

    def view(self) -> View:
        exercise = self._exercise
        model = views.LessonModel(
            self._lesson,
            self._step,
            self._drills_passed,
            exercise.trail.position.cells,
            self._remark(),
            arrow=exercise.next_move if isinstance(exercise, Walkthrough) else self._hint,
            can_undo=exercise.trail.can_undo,
            extras=self.extras,
        )
        if isinstance(exercise, Walkthrough):
            return view(views.example_screen, model, exercise.is_at_mistake)
        return view(views.drill_screen, model, exercise.drill, exercise.moves_left)

    @property
    def _drills_passed(self) -> int:
        return self.profile.read(COURSE).drills_passed(self._lesson)

    def _new_exercise(self) -> Walkthrough | DrillAttempt:
        if not self._step:
            return Walkthrough(EXAMPLES[self._lesson])
        return DrillAttempt(drills_of(self._lesson)[self._step - 1], self._random())

    def _remark(self) -> Remark:
        exercise = self._exercise
        if isinstance(exercise, Walkthrough):
            return Remark(showing_line(self._lesson, exercise), exercise.verdict)
        if self._hint:
            return Remark(arrow_line(self._hint))
        return Remark(drill_line(exercise.drill, exercise.verdict), exercise.verdict)

    def _open_step(self, step: int) -> None:
        if step > self._drills_passed + 1:
            return
        self._step, self._hint = step, None
        self._exercise = exercise = self._new_exercise()
        self.board.take_up(exercise.trail)
        self.shell.display.focus_board()
        brief = (
            goal_line(exercise.drill) + "."
            if isinstance(exercise, DrillAttempt)
            else lesson_advice(self._lesson)
        )
        self.shell.toasts.speak(f"{brief} {rows_aloud(exercise.trail.position.cells)}")

    def _move(self, direction: str) -> None:
        exercise = self._exercise
        if motion := exercise.move(direction):
            self._hint = None
            self.board.show_move(motion)
        else:
            self.shell.display.board.lean(direction)
        outcome, broken = exercise.verdict
        if outcome is Outcome.PASSED:
            course = self.profile.read(COURSE)
            self.profile.write(COURSE, course.merged(Course({self._lesson: self._step})))
        if isinstance(exercise, Walkthrough) or outcome is not Outcome.GOES_ON or (motion and broken):
            self.announce(self._remark(), motion)
        elif not motion:
            self.board.show_move(None)

    def _undo(self) -> None:
        if self._exercise.undo():
            self._hint = None
            self.board.show()
            self.shell.display.focus_board()
            if isinstance(self._exercise, Walkthrough):
                self.announce(self._remark())

    def _give_hint(self) -> None:
        exercise = self._exercise
        if isinstance(exercise, DrillAttempt) and exercise.verdict.outcome is Outcome.GOES_ON:
            self._hint = exercise.drill.hint(exercise.trail.position.cells)
            self.announce(self._remark())

    def _go_on(self) -> None:
        if self._step < DRILLS_IN_A_LESSON:
            self._open_step(self._step + 1)
        else:
            self.shell.dialogs.open("done", self._done_dialog())

    def _done_dialog(self) -> View:
        settings = self.profile.settings
        next_lesson = self.profile.read(COURSE).lesson_after(self._lesson)
        return view(
            views.done_dialog, views.DoneModel(self._lesson, next_lesson, settings.corner_guard, settings.zip)
        )

    def _flip_guard(self) -> None:
        self.profile.change_settings(corner_guard=not self.profile.settings.corner_guard)
        self.shell.dialogs.update(self._done_dialog())

    def _open_next_lesson(self) -> None:
        # Another tab may have finished the rest since the dialog opened.
        next_lesson = self.profile.read(COURSE).lesson_after(self._lesson)
        self.shell.router.go(ToLesson(next_lesson or Lesson.FINISH))
