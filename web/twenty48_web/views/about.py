"""The card at the foot of Settings that says which game this is."""

from typing import NamedTuple

from twenty48.i18n.text import _, game_name
from twenty48_web.views.parts import icon, section
from twenty48_web.views.tree import Tree, h


class About(NamedTuple):
    version: str
    contact_url: str | None = None
    source_url: str | None = None


def about_card(about: About) -> Tree:
    contact = _("Report a problem or suggest an idea")
    return section(
        game_name(),
        h("p.muted", _("Version {version}", version=about.version)),
        _outside_link(contact, about.contact_url, symbol="mail") if about.contact_url else None,
        h(
            "div.actions",
            # Translators: a link to the legal terms of the software that the game uses.
            _outside_link(_("Licences"), "NOTICES.txt"),
            _outside_link(_("Source code"), about.source_url) if about.source_url else None,
        ),
    )


def _outside_link(label: str, url: str, symbol: str = "") -> Tree:
    face = (icon(symbol) if symbol else None, h("span", label))
    return h("a.button", *face, href=url, target="_blank", rel="noopener noreferrer")
