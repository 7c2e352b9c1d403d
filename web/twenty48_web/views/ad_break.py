"""The break that earns a fourth undo."""

from twenty48.i18n.text import _
from twenty48_web.views.actions import Action
from twenty48_web.views.parts import box, busy, button, cancel_button, question
from twenty48_web.views.tips import Tip, tip_card
from twenty48_web.views.tree import Tree, h

TAKE_BREAK = Action("take_break")
SHOW_AD = Action("show_ad")


def offer_box(has_ads: bool) -> Tree:
    if has_ads:
        detail = _("A short ad break earns one more, once in a game.")
    else:
        detail = _("Reading a short tip earns one more, once in a game.")
    return question(_("No undos left"), detail, button(_("Get an extra undo"), TAKE_BREAK, ".primary"))


def waiting_box() -> Tree:
    return box(_("Ad break"), busy(_("Loading…")), h("div.actions", cancel_button()))


def ad_ready_box() -> Tree:
    return question(_("Ad break"), _stay(), button(_("Watch the ad"), SHOW_AD, ".primary"))


def card_box(tip: Tip, seconds: int, seconds_seen: float) -> Tree:
    timing = f"animation-duration:{seconds}s;animation-delay:-{seconds_seen:.2f}s"
    timer = h("div.timer", h("span", style=timing), aria_hidden=True)
    return box(
        _("Strategy tip"), tip_card(tip), timer, h("p.fine", _stay()), h("div.actions", cancel_button())
    )


def _stay() -> str:
    return _("Stay to the end to get your undo.")
