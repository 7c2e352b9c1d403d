"""The game that the coach plays for show."""

from twenty48.games.game import Game
from twenty48.i18n.text import N_, _
from twenty48_web.views.actions import NEW_GAME
from twenty48_web.views.board import live_board
from twenty48_web.views.hint import Hint, hint_marks
from twenty48_web.views.play import menu_tool, play_layout, play_top, tool
from twenty48_web.views.playback import Pace, play_button, speed_button
from twenty48_web.views.tree import Tree, h

TITLE = N_("Coach")


def watch_screen(game: Game, hint: Hint, pace: Pace) -> Tree:
    return play_layout(
        ".watching",
        play_top(_(TITLE), _("No records"), game.setup.goal, game.position.score, None),
        live_board(game.position.cells, hint_marks(hint, game.setup.size), view_only=True),
        h("p.status", hint.line, id="status"),
        h("div.transport", play_button(pace), speed_button(pace)),
        h("div.tools", menu_tool(), tool(_("New game"), "restart", NEW_GAME)),
    )
