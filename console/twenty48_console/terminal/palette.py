"""Styles as curses attributes, in 256 colours, in 8, or in none."""

import curses
import os
from contextlib import suppress

from twenty48_console.terminal.grid import Face, Rim, Style
from twenty48_console.terminal.scene import Tone

# Numbers in xterm's table of 256. Neighbouring tiles differ in lightness as well as in hue.
DARK_INK, LIGHT_INK = 16, 231
SHADES = (
    (DARK_INK, 230),  # 2
    (DARK_INK, 222),
    (DARK_INK, 208),
    (LIGHT_INK, 160),  # 16
    (DARK_INK, 211),
    (LIGHT_INK, 126),
    (DARK_INK, 183),  # 128
    (LIGHT_INK, 62),
    (DARK_INK, 117),
    (LIGHT_INK, 25),  # 1024
    (DARK_INK, 220),
    (LIGHT_INK, 29),
    (DARK_INK, 120),  # 8192
    (LIGHT_INK, 94),
    (DARK_INK, 44),
    (LIGHT_INK, 55),  # 65536
    (DARK_INK, 190),
    (220, 16),  # Every larger tile.
)
"""Ink and ground of each tile from 2 up."""
_BOARD = 235
_EMPTY_CELL = (241, 238)
_BASIC = (
    (curses.COLOR_BLACK, curses.COLOR_WHITE),
    (curses.COLOR_BLACK, curses.COLOR_YELLOW),
    (curses.COLOR_WHITE, curses.COLOR_RED),
    (curses.COLOR_BLACK, curses.COLOR_GREEN),
    (curses.COLOR_WHITE, curses.COLOR_MAGENTA),
    (curses.COLOR_BLACK, curses.COLOR_CYAN),
    (curses.COLOR_WHITE, curses.COLOR_BLUE),
)
# Mid-tones, since the terminal's own background may be light or dark.
_SHADED_TEXT = {Tone.CHEER: 172, Tone.WARNING: 167}
_BASIC_TEXT = {Tone.CHEER: curses.COLOR_GREEN, Tone.WARNING: curses.COLOR_RED}
_TERMINALS_OWN = -1


class Palette:
    def __init__(self) -> None:
        self._colours = 0
        self._pairs: dict[tuple[int, int], int] = {}
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            with suppress(curses.error):
                curses.start_color()
                curses.use_default_colors()
                self._colours = curses.COLORS

    @property
    def has_shades(self) -> bool:
        # A direct-colour terminal has more, and reads a colour's number as red, green and blue.
        return 256 <= self._colours < 2**24

    def attribute(self, style: Style) -> int:
        if isinstance(style, Face):
            return self._face(style.tile)
        if isinstance(style, Rim):
            return self._pair(_shade(style.tile)[1], _BOARD)
        if style is Tone.BOARD and self.has_shades:
            return self._pair(_BOARD, _BOARD)
        if style in (Tone.CHEER, Tone.WARNING):
            ink = (_SHADED_TEXT if self.has_shades else _BASIC_TEXT)[style]
            return self._pair(ink, _TERMINALS_OWN) | curses.A_BOLD
        return {Tone.PLAIN: curses.A_NORMAL, Tone.STRONG: curses.A_BOLD}.get(style, curses.A_DIM)

    def _face(self, tile: int) -> int:
        if self.has_shades:
            return self._pair(*_shade(tile)) | curses.A_BOLD
        if tile and self._colours:
            # No bold: many terminals show bold black as grey.
            return self._pair(*_BASIC[_rank(tile) % len(_BASIC)])
        return curses.A_BOLD if tile else curses.A_DIM

    def _pair(self, ink: int, ground: int) -> int:
        if not self._colours:
            return curses.A_NORMAL
        if (ink, ground) not in self._pairs:
            self._pairs[ink, ground] = len(self._pairs) + 1
            curses.init_pair(len(self._pairs), ink, ground)
        return curses.color_pair(self._pairs[ink, ground])


def _shade(tile: int) -> tuple[int, int]:
    return SHADES[min(_rank(tile), len(SHADES) - 1)] if tile else _EMPTY_CELL


def _rank(tile: int) -> int:
    """0 for a 2, 1 for a 4, and so on."""
    return tile.bit_length() - 2
