"""Every colour: a line for each scheme, and each look derived from one list of tile colours."""

from collections.abc import Callable
from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple


class Colours(NamedTuple):
    page: str
    surface: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    board: str
    cell: str


SCHEME_COLOURS = {
    "light": Colours("#faf6ef", "#ffffff", "#2b2350", "#655e80", "#6443e0", "#ffffff", "#d3cae8", "#e2dbf1"),
    "dark": Colours("#171329", "#262042", "#f4f0ff", "#b3abd3", "#b49fff", "#1d1442", "#2b2450", "#383064"),
    "ocean": Colours("#e7f5f8", "#ffffff", "#0c3547", "#42646f", "#076c8c", "#ffffff", "#9ccbd9", "#b7dbe5"),
    "blossom": Colours(
        "#fff0f3", "#ffffff", "#4a1a33", "#7d5266", "#bd2461", "#ffffff", "#edb9ca", "#f5d0dc"
    ),
    "halloween": Colours(
        "#120b1c", "#251636", "#ffefdc", "#c8aecf", "#ff9430", "#271100", "#331a47", "#452560"
    ),
    "christmas": Colours(
        "#0b2b21", "#144234", "#fff8ea", "#b5d3c3", "#ffd166", "#33200a", "#17503e", "#20634e"
    ),
}

# From 2 to 131072, then one for all beyond. Above 8, light and dark take turns, so that
# neighbouring values differ in more than hue.
TILE_COLOURS = (
    *("#fff7e6", "#ffd784", "#ff9838", "#d4382b", "#ff9cc2", "#b32288", "#bba4ff", "#5a3dd4", "#6ccfff"),
    *("#0a7873", "#ffc814", "#1d4ea8", "#8fe06a", "#7d1c45", "#55ecd0", "#74400f", "#f283ff", "#17122e"),
)

_WHITE = "#ffffff"
_DARK_INK = "#241a45"
_NIGHT = "#0c0a1c"
_NEON_CONTRAST = 7


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else float(((s + 0.055) / 1.055) ** 2.4) for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(colour: str, other: str) -> float:
    darker, lighter = sorted([_luminance(colour), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    return _contrast(colour, _WHITE) > _contrast(colour, _DARK_INK)


def _bright(colour: str) -> tuple[str, str]:
    return colour, _WHITE if is_dark(colour) else _DARK_INK


def _pastel(colour: str) -> tuple[str, str]:
    return _mix(colour, _WHITE, 0.52 if is_dark(colour) else 0.5), _DARK_INK


def _neon(colour: str) -> tuple[str, str]:
    hue, lightness, _saturation = rgb_to_hls(*(channel / 255 for channel in _channels(colour)))
    # Deep colours glow at full strength, and light ones paler, which keeps neighbours apart.
    glow = hls_to_rgb(hue, 0.36 if is_dark(colour) else min(lightness + 0.1, 0.95), 1)
    ink = "#" + bytes(round(share * 255) for share in glow).hex()
    face = _mix(colour, _NIGHT, 0.86)
    while _contrast(ink, face) < _NEON_CONTRAST:
        ink = _mix(ink, _WHITE, 0.08)
    return face, ink


LOOK_COLOURS: dict[str, Callable[[str], tuple[str, str]]] = {
    "bright": _bright,
    "pastel": _pastel,
    "neon": _neon,
}
"""For each look, a tile's face and ink from its colour."""
