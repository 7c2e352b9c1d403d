"""The text that shares a daily result, printed once the full screen has gone."""

import sys

from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import use_formats
from twenty48.play.game import Game
from twenty48.play.session import Session
from twenty48.sharing.daily_results import result_of_game, share_text
from twenty48.sharing.links import whole_link
from twenty48_console.language import Speech
from twenty48_console.letters import can_show
from twenty48_console.output import say


def say_result(session: Session, game: Game, speech: Speech, site: str) -> None:
    use_formats(BabelFormats(*speech))
    result = result_of_game(session.profile, game, session.host.today)
    if not can_show("🟦", sys.stdout.encoding):
        result = result._replace(cells=())
    for line in f"{share_text(result)} {whole_link(site, result.link)}".splitlines():
        say(line)
