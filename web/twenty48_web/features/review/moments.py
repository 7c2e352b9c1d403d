"""Your moments: the turning points that reviews have kept, one after another."""

from twenty48.i18n.text import BETWEEN, _
from twenty48.learn.moments import KeptMoment, moments_title, solve_moment, unsolved_line, unsolved_moments
from twenty48.learn.story import Puzzle
from twenty48.play.names import category_name
from twenty48.sharing.links import Place
from twenty48_web.components.controls import button, sheet
from twenty48_web.features.review.find_the_move import FindTheMove, PuzzleModel, puzzle_parts
from twenty48_web.markup.actions import BACK, MOVE, READ_BOARD, READ_ROW, Action
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen, Shell

NEXT_MOMENT = Action("next_moment")


class MomentsScreen(Screen):
    keys = (BACK, MOVE, READ_BOARD, READ_ROW)
    parent = Place.LEARN
    scrolls = True

    def __init__(self, shell: Shell, first: KeptMoment) -> None:
        super().__init__(shell)
        self._open(first)
        self.on(NEXT_MOMENT, self._open_next)

    def view(self) -> View:
        unsolved = len(unsolved_moments(self.profile))
        return view(_moment_screen, self._finder.model, unsolved, self.profile.settings.arrows)

    def _open(self, kept: KeptMoment) -> None:
        self._kept = kept
        self._finder = FindTheMove(self, Puzzle(kept.moment()), lambda: solve_moment(self.profile, kept))

    def _open_next(self) -> None:
        """The next older moment, and after the oldest the newest. With no other left, Learn."""
        others = [each for each in unsolved_moments(self.profile) if each.key != self._kept.key]
        if not others:
            self.perform(BACK)
            return
        self._finder.put_board_back()
        self._open(next((each for each in others if each < self._kept), others[0]))
        self._finder.board.redraw()
        self._finder.board.read()
        self.shell.display.begin_at_the_top()


def _moment_screen(model: PuzzleModel, unsolved: int, has_arrows: bool) -> Tree:
    facts = BETWEEN.join([category_name(model.puzzle.moment.setup.board), unsolved_line(unsolved)])
    # Translators: "turned" as in a turning point, after which the game went wrong.
    story = h("p", _("One of your games turned here."), h("small.muted", facts), id="story")
    # Translators: a button that passes over a puzzle for now.
    skip = button(_("Skip"), NEXT_MOMENT, ".quiet") if unsolved > 1 else None
    parts = puzzle_parts(model, button(_("Next"), NEXT_MOMENT, ".primary"), has_arrows=has_arrows, skip=skip)
    return sheet(moments_title(), h("div.review", h("div.story", story), *parts), is_nested=True)
