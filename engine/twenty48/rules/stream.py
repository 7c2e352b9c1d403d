"""The tile stream. Daily boards, saves and links depend on it, so it can never change."""

_MASK = 2**64 - 1
LARGEST_SEED = _MASK


def splitmix64(seed: int, number: int) -> int:
    """Output `number`, counted from 0, of SplitMix64."""
    z = (seed + (number + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


def place_tile(cells: tuple[int, ...], seed: int, number: int, four_one_in: int) -> tuple[int, ...]:
    """`cells` with tile `number` of the stream added."""
    z = splitmix64(seed, number)
    index, to_pass = cells.index(0), (z >> 32) % cells.count(0)
    while to_pass:
        index, to_pass = cells.index(0, index + 1), to_pass - 1
    placed = list(cells)
    placed[index] = 2 if (z & 0xFFFFFFFF) % four_one_in else 4
    return tuple(placed)
