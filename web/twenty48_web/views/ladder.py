"""A board's ladder of tiles."""

from twenty48.i18n.text import _, formats, ngettext
from twenty48.play.rungs import Rung, Rungs
from twenty48_web.views.board import lone_tile
from twenty48_web.views.parts import section
from twenty48_web.views.tree import Tree, h


def ladder_section(ladder: Rungs) -> Tree:
    # Translators: a column's heading; the day on which the player first made a tile.
    headings = [_("First made")]
    if count := ladder.latest_games:
        # Translators: a column's heading. Keep it short.
        headings.append(ngettext("Last {count} game", "Last {count} games", count))
    if count := ladder.earlier_games:
        # Translators: a column's heading, beside "Last 10 games". Keep it short.
        headings.append(ngettext("{count} game before", "{count} games before", count))
    table = h(
        "table.ladder",
        h("thead", h("tr", h("td"), *(h("th", heading, scope="col") for heading in headings))),
        h("tbody", *map(_row, ladder.rungs)),
    )
    note = h("p.fine", _("Each percentage is the share of those games that reached the tile."))
    # Translators: a table of tiles, from the biggest that the player has made down to small ones.
    return section(_("Tile ladder"), table, note if ladder.latest_games else None)


def _row(rung: Rung) -> Tree:
    shares = (share for share in (rung.latest_share, rung.earlier_share) if share is not None)
    return h(
        "tr" if rung.is_made else "tr.ahead",
        h("th", lone_tile(rung.tile), h("span.unseen", str(rung.tile)), scope="row"),
        h("td", _when(rung)),
        *(h("td.share", formats().percent(share), h("i", style=f"--share:{share:.0%}")) for share in shares),
    )


def _when(rung: Rung) -> str:
    if rung.first_made:
        return formats().short_day(rung.first_made)
    if rung.is_made:
        # Translators: the player has made this tile, but the day was not recorded.
        return _("Date unknown")
    # Translators: the player has never made this tile.
    return _("Not yet")
