"""Seeding `random` and `numpy.random`, so that a bot which draws from them plays the same game every time."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_NUMPY = "numpy.random"
_NUMPY_SEEDS = 2**32


class _NumPySeeder:
    """An import hook that seeds NumPy as it loads. Importing it up front would slow every other bot."""

    seed: int | None = None

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _NUMPY else None
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_seed(module: ModuleType) -> None:
                run(module)
                module.seed(self.seed)

            spec.loader.exec_module = run_and_seed  # type: ignore[method-assign]
        return spec


_seeder = _NumPySeeder()


def seed_all(seed: int) -> None:
    random.seed(seed)
    _seeder.seed = seed % _NUMPY_SEEDS
    if numpy := sys.modules.get(_NUMPY):
        numpy.seed(_seeder.seed)
    elif _seeder not in sys.meta_path:
        sys.meta_path.insert(0, _seeder)


@contextmanager
def random_state_kept() -> Iterator[None]:
    """Afterwards the caller's own random numbers go on as if nothing had been seeded or drawn."""
    state, seed = random.getstate(), _seeder.seed
    numpy_state = sys.modules[_NUMPY].get_state() if _NUMPY in sys.modules else None
    try:
        yield
    finally:
        random.setstate(state)
        _seeder.seed = seed
        if numpy_state:
            sys.modules[_NUMPY].set_state(numpy_state)
        elif _NUMPY in sys.modules:
            sys.modules[_NUMPY].seed(seed)
