"""The Gymnasium environment."""

import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from twenty48 import Game, Twenty48Error
from twenty48.rules.rulesets import BOARDS

NAME = "twenty48.gym:Twenty48-v0"


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_passes_gymnasium_s_checker(board):
    rules, size = BOARDS[board]
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(NAME, rules=rules.name, size=size).unwrapped)


def test_an_episode_is_the_game_of_its_seed():
    environment, game = gymnasium.make(NAME, render_mode="ansi"), Game(seed=7)
    environment.action_space.seed(0)
    observation, info = environment.reset(seed=7)
    while not game.over:
        assert (
            info["cells"] == game.cells == tuple(power and 2**power for power in observation.ravel().tolist())
        )
        assert info["action_mask"].tolist() == [move in game.legal for move in "LURD"]
        action = environment.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = environment.step(action)
        assert (reward, terminated, truncated) == (game.move("LURD"[action]), game.over, False)
    assert environment.render() == str(game)


def test_an_action_that_changes_nothing_earns_nothing_and_cannot_go_on_for_ever():
    environment = gymnasium.make(NAME)
    _observation, info = environment.reset(seed=1)
    while info["action_mask"][0]:
        *_rest, info = environment.step(0)
    steps = [environment.step(0) for _step in range(100)]
    assert {(reward, ended, after["cells"]) for _, reward, ended, _, after in steps} == {
        (0, False, info["cells"])
    }
    assert [step[3] for step in steps] == [False] * 99 + [True]


@pytest.mark.parametrize("action", [-1, 4, "L", 1.5])
def test_a_wrong_action_is_named(action):
    environment = gymnasium.make(NAME).unwrapped
    environment.reset()
    with pytest.raises(Twenty48Error, match="The action is"):
        environment.step(action)
