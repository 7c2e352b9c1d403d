"""Contrast, worked out from the colours that the browser really uses."""

import re
from itertools import pairwise, product
from math import dist

from twenty48.settings import LOOKS, SCHEMES
from twenty48_web.components.board.view import tile_class

TILES = [2**power for power in range(1, 20)]

PAINTED = """([scheme, look, samples]) => {
    Object.assign(document.documentElement.dataset, {scheme, look});
    return samples.map(([className, style]) => {
        const node = document.body.appendChild(Object.assign(document.createElement("div"), {className}));
        node.style.cssText = style;
        const {color, backgroundColor} = getComputedStyle(node);
        node.remove();
        return [color, backgroundColor];
    });
}"""

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
LEAST_DISTANCE = 25
"""Between two colours, in steps of 0 to 255."""


def linear(colour):
    assert colour.startswith("rgb(")
    shares = [int(channel) / 255 for channel in re.findall(r"\d+", colour)]
    return [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]


def weighted(weights, colour):
    return sum(weight * share for weight, share in zip(weights, linear(colour), strict=True))


def contrast(*pair):
    darker, lighter = sorted(weighted((0.2126, 0.7152, 0.0722), colour) for colour in pair)
    return (lighter + 0.05) / (darker + 0.05)


def as_seen(colour, eye):
    return [255 * max(0, weighted(row, colour)) ** (1 / 2.2) for row in eye]


def tile_colours(page, scheme, look):
    return page.evaluate(PAINTED, [scheme, look, [[tile_class(tile), ""] for tile in TILES]])


def test_numbers_stand_out_in_every_scheme_and_look(visitor):
    page = visitor.open()
    for scheme, look in product(SCHEMES, LOOKS):
        colours = tile_colours(page, scheme, look)
        assert [tile for tile, pair in zip(TILES, colours, strict=True) if contrast(*pair) < 4.5] == [], look
        *own, beyond, further = [face for _ink, face in colours]
        assert len({*own, beyond}) == 18
        assert further == beyond


def test_neighbouring_values_differ_for_colour_blind_eyes_too(visitor):
    page = visitor.open()
    alike = []
    for look, (name, eye) in product(LOOKS, EYES.items()):
        seen = [[as_seen(colour, eye) for colour in pair] for pair in tile_colours(page, "light", look)[:-1]]
        # On a dark neon tile it is the glowing number and rim that tell values apart.
        telling = [ink if look == "neon" else face for ink, face in seen]
        pairs = zip(TILES, pairwise(telling), strict=False)
        alike += [(look, name, tile) for tile, pair in pairs if dist(*pair) < LEAST_DISTANCE]
    assert alike == []


def test_text_stands_out_in_every_scheme(visitor):
    page = visitor.open()
    pairs = [*product(("ink", "muted", "accent"), ("page", "surface")), ("on-accent", "accent")]
    samples = [["", f"color:var(--{ink});background:var(--{paper})"] for ink, paper in pairs]
    papers = set()
    for scheme in SCHEMES:
        colours = page.evaluate(PAINTED, [scheme, "bright", samples])
        papers.add(colours[0][1])
        assert [pair for pair, used in zip(pairs, colours, strict=True) if contrast(*used) < 4.5] == [], (
            scheme
        )
    assert len(papers) == len(SCHEMES) - 1, "each scheme but the automatic one has colours of its own"


def test_forced_dark_mode_leaves_a_light_scheme_as_it_is(visitor):
    # Chromium forces its dark mode only on players who prefer dark.
    ocean = {"settings": '{"v": 1, "scheme": "ocean"}'}
    page = visitor.open("play=classic-4", storage=ocean, color_scheme="dark")
    page.evaluate("document.fonts.ready")
    as_designed = page.locator("#board").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#board").screenshot() == as_designed
