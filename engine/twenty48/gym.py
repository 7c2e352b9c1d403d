"""A Gymnasium environment: `gymnasium.make("twenty48.gym:Twenty48-v0")`. It needs the extra `gym`."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from twenty48 import CLASSIC, Game
from twenty48.interface import mistake
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.rulesets import RuleSet

MOST_IDLE_STEPS = 100
"""So many actions in a row that change nothing truncate the episode, or a stubborn policy would never end."""

Observation = NDArray[np.uint8]


class Twenty48Env(gymnasium.Env[Observation, Any]):
    """Actions 0 to 3 are L, U, R and D. An observation holds each tile's power of two, and 0 for no tile."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 - Gymnasium's own attribute

    def __init__(self, rules: RuleSet | str = CLASSIC, size: int = 4, render_mode: str | None = None) -> None:
        self.render_mode = render_mode
        self._rules, self._size = rules, size
        self._game = Game(rules, size, seed=0)
        self._legal = ""
        self._idle_steps = 0
        self.action_space = gymnasium.spaces.Discrete(len(DIRECTIONS))
        self.observation_space = gymnasium.spaces.Box(0, size * size + 1, (size, size), np.uint8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = Game(
            self._rules, self._size, int(self.np_random.integers(2**63)) if seed is None else seed
        )
        self._legal, self._idle_steps = self._game.legal, 0
        return self._observation(), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not hasattr(action, "__index__") or not 0 <= action < len(DIRECTIONS):
            raise mistake(f"The action is {action!r}, not 0 (left), 1 (up), 2 (right) or 3 (down).")
        points = 0
        self._idle_steps += 1
        if DIRECTIONS[action] in self._legal:
            points = self._game.move(DIRECTIONS[action])
            self._legal, self._idle_steps = self._game.legal, 0
        is_truncated = self._idle_steps >= MOST_IDLE_STEPS
        return self._observation(), float(points), not self._legal, is_truncated, self._info()

    def render(self) -> Any:
        return str(self._game) if self.render_mode == "ansi" else None

    def _observation(self) -> Observation:
        powers = bytearray([(tile >> 1).bit_length() for tile in self._game.cells])
        return np.ndarray((self._size, self._size), np.uint8, powers)

    def _info(self) -> dict[str, Any]:
        mask = np.array([move in self._legal for move in DIRECTIONS], np.int8)
        return {"cells": self._game.cells, "score": self._game.score, "action_mask": mask}


gymnasium.register("Twenty48-v0", entry_point="twenty48.gym:Twenty48Env")
