"""Rounding weights to one byte each, finely where they are used often and coarsely where they are not."""

import numpy as np
from numpy.typing import NDArray

from training.learning import VISITS, Learner
from twenty48.coach.network import LEVEL_COUNT, STAGE_WIDTH, Weights

Floats = NDArray[np.float64]

_COARSEST_STRIDE = 16


def quantise(learner: Learner, full_precision_visits: int) -> Weights:
    """A weight with `full_precision_visits` may take any level; with a quarter of them, every other level.

    And so on down, because fewer levels in use make a smaller file.
    """
    visits = learner.history[:, VISITS].clip(0).astype(np.float64)
    weights = learner.weights.astype(np.float64)
    levels = _choose_levels(weights, np.sqrt(visits))

    strides = 2 ** np.ceil(np.log2(full_precision_visits / np.maximum(visits, 1)) / 2)
    strides = strides.clip(1, _COARSEST_STRIDE)
    codes = np.zeros(len(weights), np.uint8)
    for stride in np.unique(strides).astype(int):
        allowed = np.arange(LEVEL_COUNT)[::stride]
        codes[strides == stride] = allowed[_nearest(levels[allowed], weights[strides == stride])]
    # Training hardly gets beyond two of its biggest tiles, so later stages take the baseline from there.
    last_stage = 2 ** (learner.top_rank + 1) // STAGE_WIDTH
    baselines = learner.baselines[np.arange(len(learner.baselines)).clip(max=last_stage)]
    return Weights(bytearray(codes.tobytes()), _whole(levels), _whole(baselines))


def _choose_levels(weights: Floats, importance: Floats) -> Floats:
    """Levels as dense as the cube root of the weights' density, which gives the least squared error.

    The middle one, which every stride allows, is 0: the weight of all that training never reached.
    """
    density, edges = np.histogram(weights, bins=4 * LEVEL_COUNT, weights=importance)
    share = np.concatenate([[0], np.cumsum(np.cbrt(density))])
    at_zero = np.interp(0, edges, share)
    wanted = np.interp(np.arange(LEVEL_COUNT), [-1, LEVEL_COUNT // 2, LEVEL_COUNT], [0, at_zero, share[-1]])
    return np.asarray(np.interp(wanted, share, edges))


def _nearest(levels: Floats, weights: Floats) -> NDArray[np.intp]:
    return np.searchsorted((levels[1:] + levels[:-1]) / 2, weights)


def _whole(numbers: Floats) -> tuple[int, ...]:
    return tuple(round(number) for number in numbers.tolist())
