"""The game that the coach plays for show."""

from twenty48.games.game import Game
from twenty48.i18n.text import _
from twenty48.wording.names import slot_name
from twenty48_web.views.actions import NEW_GAME
from twenty48_web.views.board import live_board
from twenty48_web.views.play import menu_tool, play_layout, play_top, tool
from twenty48_web.views.playback import Pace, play_button, speed_button
from twenty48_web.views.tree import Tree, h


def watch_screen(game: Game, status: str, pace: Pace) -> Tree:
    return play_layout(
        ".watching",
        play_top(slot_name(game.slot), _("No records"), game.setup.goal, game.position.score, None),
        live_board(game.position.cells, view_only=True),
        h("p.status", status, id="status"),
        h("div.transport", play_button(pace), speed_button(pace)),
        h("div.tools", menu_tool(), tool(_("New game"), "restart", NEW_GAME)),
    )
