"""Search for the heuristic's constants, and print them for `twenty48/coach/heuristic.py`.

python -m training.tune RULES
"""

import argparse
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from training.tables import TOP_RANK, build_tables
from training.trials import Trial, run_trial
from twenty48.coach.heuristic import Tuning
from twenty48.coach.network import rank
from twenty48.rules.rulesets import CASCADE, RULE_SETS

_SEED = 2014
_GENERATIONS = 12
_CANDIDATES = 24
_KEPT = 6
_FIRST_GUESS = Tuning(power=2.5, bulk_cost=1, bend_cost=3, step_cost=0.4, pair_gain=40, astray_cost=0.1)
# Spreads are of the constants' logarithms. The power sways every other term, so it gets a narrow one.
_FIRST_SPREAD = Tuning(power=0.25, bulk_cost=1, bend_cost=1, step_cost=1, pair_gain=1, astray_cost=1)
_SPREAD_MEMORY = 0.5
# A hundredth more of the positions in a corner is worth this many hundredths more progress.
_CORNER_WEIGHT = 4


class Plan(NamedTuple):
    size: int
    trial: Trial


PLANS = {
    # At depth 2, a 5×5 game lasts too long to compare hundreds of candidates.
    "classic": Plan(5, Trial(games=150, looks_ahead=False, goal=TOP_RANK)),
    "cascade": Plan(4, Trial(games=150, looks_ahead=True, goal=rank(CASCADE.goal(4)))),
}


def search(fitness: Callable[[Tuning, int], float], rng: np.random.Generator) -> Tuning:
    """The cross-entropy method: each generation is drawn around the fittest of the last one.

    `fitness` is given a seed, which is the same for all of a generation.
    """
    centre, spread = np.log(_FIRST_GUESS), np.array(_FIRST_SPREAD)
    for generation in range(1, _GENERATIONS + 1):
        seed = int(rng.integers(2**32))
        drawn = rng.normal(centre, spread, (_CANDIDATES, len(centre)))
        results = np.array([fitness(Tuning(*np.exp(each).tolist()), seed) for each in drawn])
        fittest = drawn[np.argsort(results, kind="stable")[-_KEPT:]]
        centre = fittest.mean(axis=0)
        spread = _SPREAD_MEMORY * spread + (1 - _SPREAD_MEMORY) * fittest.std(axis=0, ddof=1)
        print(f"Generation {generation} of {_GENERATIONS}: mean fitness {results.mean():.3f}", flush=True)
    return Tuning(*(float(f"{constant:.3g}") for constant in np.exp(centre)))


def tune(name: str) -> Tuning:
    size, trial = PLANS[name]
    tables = build_tables(RULE_SETS[name], size)

    def fitness(tuning: Tuning, seed: int) -> float:
        progress, cornered = run_trial(tables, tuning, trial, np.random.default_rng(seed))
        return progress * cornered**_CORNER_WEIGHT

    return search(fitness, np.random.default_rng(_SEED))


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for the constants of the coach's heuristic.")
    parser.add_argument("rules", choices=PLANS)
    print(tune(parser.parse_args().rules))


if __name__ == "__main__":
    main()
