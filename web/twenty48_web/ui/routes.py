"""Which screen an address opens."""

from importlib import import_module
from typing import TYPE_CHECKING

from twenty48.errors import Twenty48Error, excerpt
from twenty48.play import links
from twenty48_web.ui.screen import Screen
from twenty48_web.ui.screens.game import GameScreen
from twenty48_web.ui.screens.home import HomeScreen

if TYPE_CHECKING:
    from twenty48_web.ui.page import Page

# Each is a module with a class `<Name>Screen`.
_MODULE = "twenty48_web.ui.screens.{}"
_LATER_SCREENS = ("achievements", "calendar", "help", "replay", "review", "settings", "statistics", "watch")
LATER_MODULES = ("twenty48.coach.loading", "twenty48.coach.review", *map(_MODULE.format, _LATER_SCREENS))
"""To import at leisure, so that opening a screen never has to. A snapshot has them already."""


def screen_for(page: "Page", fragment: str) -> Screen:
    name, value = links.split_fragment(fragment)
    if not fragment:
        return HomeScreen(page)
    if slot := links.slot_for(name, value):
        return GameScreen(page, slot)
    if name not in _LATER_SCREENS:
        raise unknown_link(fragment)
    screen: Screen = getattr(import_module(_MODULE.format(name)), f"{name.title()}Screen")(page, value)
    return screen


def unknown_link(fragment: str) -> Twenty48Error:
    return Twenty48Error("The link “{link}” leads nowhere in this game.", link=excerpt(f"#{fragment}"))
