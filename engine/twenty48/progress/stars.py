"""A day's stars."""

STAR_TILES = (512, 1024, 2048)


def stars_for(tile: int) -> int:
    return sum(tile >= star_tile for star_tile in STAR_TILES)
