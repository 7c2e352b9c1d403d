"""Bar and line charts."""

from collections.abc import Sequence

from twenty48.app.text import number
from twenty48_web.views.tree import Tree, h

_MOST_POINTS = 200


def bar_chart(label: str, values: Sequence[int]) -> Tree:
    highest = max(values)
    bars = (
        h("span", style=f"height:{100 * value / (highest or 1):.1f}%", title=number(value))
        for value in values
    )
    return h(
        "div.chart",
        h("span.scale", number(highest)),
        h("div.bars", *bars),
        role="img",
        aria_label=f"{label}: {'; '.join(map(number, values))}",
        dir="ltr",
    )


def line_chart(label: str, shares: Sequence[float], marked: Sequence[int]) -> Tree:
    """`shares` run from 0 to 1. Those at the indexes in `marked` get a numbered pin."""
    last = max(len(shares) - 1, 1)
    stride = -(-len(shares) // _MOST_POINTS)
    # The lowest of each stretch, so that thinning the points hides no dip.
    points = " ".join(
        f"{100 * at / last:.1f},{100 * (1 - min(shares[at : at + stride])):.1f}"
        for at in range(0, len(shares), stride)
    )
    curve = h(
        "svg",
        h("polygon", points=f"0,100 {points} 100,100"),
        h("polyline", points=points),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    pins = (
        h("b.pin", str(rank), style=f"left:{100 * at / last:.1f}%;top:{100 * (1 - shares[at]):.1f}%")
        for rank, at in enumerate(marked, start=1)
    )
    return h("div.chart.line", curve, *pins, role="img", aria_label=label, dir="ltr")
