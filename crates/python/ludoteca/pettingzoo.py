"""PettingZoo's AEC environments. They need `pip install ludoteca[pettingzoo]`."""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ludoteca import LAYOUT_VERSION, Game
from ludoteca._env_options import METADATA, RenderMode, check_options, render
from ludoteca._numbers import seed_of

__all__ = ["Env"]


class Env(AECEnv[str, Any, Any]):
    """A game with opponents, whose agents are `player_0`, `player_1` and so on.

    An illegal action raises ValueError and changes nothing.
    """

    def __init__(self, game: str, *, render_mode: RenderMode = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        check_options(render_mode)
        self.game, self.render_mode, self._seeds = Game(game, seed=0), render_mode, Random()
        if self.game.seats == 1:
            raise ValueError(f"{self.game.spec} has no opponent: use ludoteca.gymnasium")
        self.metadata = METADATA | {
            "name": f"{self.game.spec.partition(':')[0]}_v{LAYOUT_VERSION}",
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        shape, highest, actions = self.game.view()._sight.layout()
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest, shape, np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(seed_of(seed))
        self.game = Game(self.game.spec, seed=self._seeds.getrandbits(53))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._follow()

    def _follow(self) -> None:
        self.rewards = dict(zip(self.agents, self.game.rewards))
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self.agent_selection = self.agents[self.game.to_move or 0]
        self._accumulate_rewards()

    def step(self, action: int | None) -> None:
        # A wrapper can end an agent before the game does.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} is still playing, and must act")
        else:
            self.game.play(action)
            self._follow()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": view.observation(), "action_mask": view.action_mask().view(np.int8)}

    def render(self) -> Any:
        return render(self.game.view(), self.render_mode)

    def close(self) -> None:
        """It holds nothing to release."""
