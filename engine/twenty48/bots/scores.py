"""The figures that a bot's scores come to. The page's Python has no `statistics`."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    standard_error: float | None
    """None for a single game."""

    @property
    def is_clear(self) -> bool:
        """Whether a difference is more than twice its error, and so unlikely to be luck."""
        return self.standard_error is not None and abs(self.mean) > 2 * self.standard_error

    def __format__(self, sign: str) -> str:
        error = "" if self.standard_error is None else f" ± {self.standard_error:,.0f}"
        return f"{self.mean:{sign},.0f}{error}"


def estimate(scores: Sequence[int]) -> Estimate:
    """Of at least one score."""
    count, mean = len(scores), sum(scores) / len(scores)
    spread = fsum((score - mean) ** 2 for score in scores)
    return Estimate(mean, sqrt(spread / (count - 1) / count) if count > 1 else None)


def difference(scores: Sequence[int], others: Sequence[int]) -> Estimate:
    """It is taken seed by seed, so luck that both bots shared does not add to the error."""
    return estimate([score - other for score, other in zip(scores, others, strict=True)])
