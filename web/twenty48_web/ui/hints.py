"""The coach's hint on the game screen: the warning, the thinking, and the marks on the board."""

import asyncio

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _
from twenty48.wording import wording
from twenty48_web.ui.coach import begin_loading, coach_for
from twenty48_web.ui.hud import Hud
from twenty48_web.ui.screen import Screen
from twenty48_web.ui.slices import in_slices
from twenty48_web.views import game as views
from twenty48_web.views.game_boxes import hint_warning_box


def warn(screen: Screen) -> None:
    """The coach loads while the player reads."""
    screen.page.boxes.open("hint", hint_warning_box())
    begin_loading(screen.session.game.setup, screen.page.config["weights"])


def give(screen: Screen, hud: Hud) -> asyncio.Task[None]:
    hud.say(_("The coach is thinking…"))
    return screen.spawn(_advise(screen, hud))


async def _advise(screen: Screen, hud: Hud) -> None:
    session, game = screen.session, screen.session.game
    try:
        coach = await coach_for(game.setup, screen.page.config["weights"])
        advice = await in_slices(coach.advise(game.position.cells))
        # Only now, so that a coach that failed to load costs the game nothing.
        session.take_hint()
    except Twenty48Error:
        hud.say(None)
        raise
    if advice.move and session.game.position == game.position:
        line = wording.hint_line(advice.move, advice.reason.name if advice.reason else None)
        hud.advise(line, views.advice_marks(advice.move, advice.ratings))
        screen.page.notices.speak(f"{line} {views.advice_aloud(advice.ratings)}")
    else:
        hud.say(None)
